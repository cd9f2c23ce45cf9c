import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { useFormats } from "@/api/venue";
import { passes, type SeatFilter } from "./seatFilter";
import type { Hall } from "./useHall";

export interface Tally {
  free: number;
  mine: number;
  held: number;
  sold: number;
  /** The lowest standard price of a free place. */
  lowest: number | undefined;
}

/** The places of each section that pass a filter. */
export function placesBySection(plan: Plan, filter: SeatFilter): number[][] {
  const sections = plan.sections.map((): number[] => []);
  const add = (section: number, place: number) =>
    passes(plan, filter, place) && sections[section]?.push(place);
  for (const row of plan.rows) for (const seat of row.seats) add(row.section, seat);
  for (const { section, first, capacity } of plan.areas ?? []) {
    for (let place = first; place < first + capacity; place++) add(section, place);
  }
  return sections;
}

export function tally(hall: Pick<Hall, "stateOf" | "priceOf">, places: readonly number[]): Tally {
  const sum: Tally = { free: 0, mine: 0, held: 0, sold: 0, lowest: undefined };
  for (const place of places) {
    const state = hall.stateOf(place);
    if (state !== "blocked") sum[state]++;
    if (state === "free") sum.lowest = Math.min(sum.lowest ?? Infinity, hall.priceOf(place) ?? Infinity);
  }
  return sum;
}

export function addUp(tallies: readonly Tally[]): Tally {
  const prices = tallies.flatMap(({ lowest }) => lowest ?? []);
  return {
    free: tallies.reduce((sum, { free }) => sum + free, 0),
    mine: tallies.reduce((sum, { mine }) => sum + mine, 0),
    held: tallies.reduce((sum, { held }) => sum + held, 0),
    sold: tallies.reduce((sum, { sold }) => sum + sold, 0),
    lowest: prices.length > 0 ? Math.min(...prices) : undefined,
  };
}

/** Why a buyer can have none of some places, if that is so. */
export function shortageOf({ free, mine, held, sold }: Tally) {
  if (free + mine > 0) return undefined;
  if (held > 0) return "allHeld";
  return sold > 0 ? "soldOut" : "notOnSale";
}

/** "212 free · from 395 kr · 2 are yours" */
export function useTallyText(): (tally: Tally) => string {
  const { t } = useTranslation(["picker", "shop", "map"]);
  const { money } = useFormats();
  return ({ free, mine, lowest }) =>
    [
      free > 0 ? t("tally.free", { count: free }) : t("tally.none"),
      lowest !== undefined && t("shop:events.from", { price: money(lowest) }),
      mine > 0 && t("map:area.mine", { count: mine }),
    ]
      .filter(Boolean)
      .join(" · ");
}
