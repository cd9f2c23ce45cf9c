import { useLayoutEffect, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { PerformanceDetail } from "@/api/catalogue";
import type { Plan } from "@/api/plan";
import type { Allocation } from "@/api/staff/seats";
import { useFormats, useVenue } from "@/api/venue";
import { areaOf } from "@/seatmap/areas";
import { BLOCKED, FREE, HELD, type SeatStates, SOLD } from "@/seatmap/seatStates";
import { type Ink, SeatPaint, seriesInk } from "./paint";

// Inks 1 to 3 are the states of the same numbers.
const UNKNOWN = 0;
const OWN = 4;
/** From here on, inks are for what can be sold: the bands, and then the allocations. */
const OFFERED = 5;
const ALLOCATION_SHAPES = ["square", "diamond", "hexagon", "disc"] as const;

interface Hall {
  performance: PerformanceDetail;
  plan: Plan;
  states: SeatStates;
  allocations: readonly Allocation[];
  /** The bands that the box office has no price in. */
  unpriced: ReadonlySet<number>;
  own: ReadonlySet<number>;
  /** Held by the seller, and so still on offer. */
  held: ReadonlySet<number>;
}

export const isOffered = (paint: SeatPaint, place: number): boolean => (paint.values[place] ?? 0) >= OFFERED;

export const isTaken = (paint: SeatPaint, place: number): boolean =>
  [HELD, SOLD, BLOCKED].some((state) => state === paint.values[place]);

/** Paints a hall for selling: free seats by band, allocations by name, and the rest receding. */
export function useChooserPaint({
  performance,
  plan,
  states,
  allocations,
  unpriced,
  own,
  held,
}: Hall): SeatPaint {
  const { t } = useTranslation("staff-map");
  const { money } = useFormats();
  const { defaultPriceTypeId } = useVenue();
  const { bands } = performance;
  const paint = useMemo(() => new SeatPaint(states.seatCount, []), [states]);

  useLayoutEffect(() => {
    const palette: Ink[] = [
      { label: "", colour: "--rule", shape: "dot" },
      { label: t("chooser.held"), colour: "--rule-strong", shape: "ring" },
      { label: t("chooser.sold"), colour: "--rule-strong", shape: "dot" },
      { label: t("chooser.blocked"), colour: "--rule-strong", shape: "cross" },
      { label: t("chooser.own"), colour: "--red", shape: "disc", mark: "check" },
      ...bands.map(({ name, prices }, band) => {
        const price = prices.find(({ priceTypeId }) => priceTypeId === defaultPriceTypeId) ?? prices[0];
        return seriesInk(
          band,
          bands.length,
          price ? t("chooser.band", { name, price: money(price.amount) }) : name,
        );
      }),
      ...allocations.map(
        ({ name }, i): Ink => ({
          label: name,
          colour: "--amber",
          shape: ALLOCATION_SHAPES[i % ALLOCATION_SHAPES.length] ?? "square",
          mark: Math.floor(i / ALLOCATION_SHAPES.length) % 2 ? "bar" : "plus",
        }),
      ),
    ];
    const allocationOf = new Map(
      allocations.flatMap(({ seats }, i) => seats.map((seat) => [seat, i] as const)),
    );

    function inkOf(place: number): number {
      if (own.has(place)) return OWN;
      if (!states.loaded) return UNKNOWN;
      const state = states.get(place);
      const band = (plan.seats[place] ?? areaOf(plan, place))?.band ?? 0;
      const allocation = allocationOf.get(place);
      if (state === SOLD || (state === HELD && !held.has(place))) return state;
      if (unpriced.has(band)) return BLOCKED;
      if (state === FREE || state === HELD) return OFFERED + band;
      return allocation === undefined ? BLOCKED : OFFERED + bands.length + allocation;
    }

    paint.fill(inkOf, palette);
    return states.subscribe(({ changed }) => {
      if (changed.length === 0) return paint.fill(inkOf);
      paint.update((set) => {
        for (const place of changed) set(place, inkOf(place));
      });
    });
  }, [paint, plan, states, bands, allocations, unpriced, own, held, defaultPriceTypeId, money, t]);

  return paint;
}
