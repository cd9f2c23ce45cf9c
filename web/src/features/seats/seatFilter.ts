import type { Area, Plan, Seat } from "@/api/plan";
import { areaOf } from "@/seatmap/areas";

export const NEEDS = ["stepFree", "wheelchair", "aisle", "clearView"] as const;
export type Need = (typeof NEEDS)[number];

/** A place passes if it is in any of the bands, when there are any, and meets every need. */
export interface SeatFilter {
  bands: readonly number[];
  needs: readonly Need[];
}

export const NO_FILTER: SeatFilter = { bands: [], needs: [] };

/** As the address has it: `?bands=0,2&needs=aisle`. */
export interface FilterSearch {
  bands?: string;
  needs?: string;
}

/** What the plan does not have is left out, so a link from another hall still shows seats. */
export function readFilter(plan: Plan, { bands = "", needs = "" }: FilterSearch): SeatFilter {
  return {
    bands: plan.bands.flatMap((_, band) => (bands.split(",").includes(`${band}`) ? band : [])),
    needs: needsOffered(plan).filter((need) => needs.split(",").includes(need)),
  };
}

export function writeFilter({ bands, needs }: SeatFilter): FilterSearch {
  return { bands: bands.join(",") || undefined, needs: needs.join(",") || undefined };
}

const SEAT_MEETS: Record<Need, (seat: Seat) => boolean> = {
  stepFree: (seat) => seat.stepFree === true,
  wheelchair: ({ type }) => type === "wheelchair" || type === "companion",
  aisle: ({ previous, next }) => previous < 0 || next < 0,
  clearView: ({ type }) => type !== "restrictedView",
};

const areaMeets = (area: Area, need: Need) => need === "clearView" || (need === "stepFree" && area.stepFree);

/** The needs that tell this plan's seats apart. */
export function needsOffered({ seats }: Plan): Need[] {
  return NEEDS.filter((need) => seats.some(SEAT_MEETS[need]) && !seats.every(SEAT_MEETS[need]));
}

export const filterCount = ({ bands, needs }: SeatFilter): number => bands.length + needs.length;

export function passes(plan: Plan, { bands, needs }: SeatFilter, place: number): boolean {
  const seat = plan.seats[place];
  const area = areaOf(plan, place);
  if (bands.length > 0 && !bands.includes((seat ?? area)?.band ?? -1)) return false;
  return needs.every((need) => (seat ? SEAT_MEETS[need](seat) : area && areaMeets(area, need)));
}

/** The list with an item added or, if it is there, taken out. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
