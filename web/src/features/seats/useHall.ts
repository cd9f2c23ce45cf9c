import { useMemo } from "react";
import { fetchSeatStates, type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import { queryClient } from "@/api/client";
import type { Plan } from "@/api/plan";
import { useVenue } from "@/api/venue";
import { areaOf } from "@/seatmap/areas";
import type { LiveStatus } from "@/seatmap/liveSeats";
import { type SeatStates, STATE_NAMES } from "@/seatmap/seatStates";
import { useLiveSeats } from "@/seatmap/useLiveSeats";
import { useSeatCounts } from "@/seatmap/useSeatCounts";
import { type SeatChoice, useSeatChoice } from "./useSeatChoice";

export type PlaceState = "free" | "mine" | "held" | "sold" | "blocked";

/** A performance's hall as this buyer sees it. The map, the list and the dialogs all read it. */
export interface Hall {
  performance: PerformanceDetail;
  plan: Plan;
  states: SeatStates;
  status: LiveStatus;
  choice: SeatChoice;
  /** The standard price of each of the plan's bands; null where it is not on sale. */
  bandPrices: readonly (number | null)[];
  priceOf(place: number): number | null;
  stateOf(place: number): PlaceState;
  /** Holds a free seat or releases one of mine. */
  toggle(seat: number): void;
}

export function useHall(performance: PerformanceDetail, plan: Plan): Hall {
  const { defaultPriceTypeId } = useVenue();
  const { states, status } = useLiveSeats({
    performanceId: performance.id,
    seatCount: performance.seatCount,
    fetchStates: (signal) => fetchSeatStates(performance.id, signal),
    onChanged: () => void queryClient.invalidateQueries(performanceQuery(performance.id)),
  });
  const choice = useSeatChoice(performance, states);
  const bandPrices = useMemo(
    () =>
      performance.bands.map(
        ({ prices }) => prices.find(({ priceTypeId }) => priceTypeId === defaultPriceTypeId)?.amount ?? null,
      ),
    [performance.bands, defaultPriceTypeId],
  );
  return hallOf({ performance, plan, states, status, choice, bandPrices });
}

/** Completes a hall with what follows from its parts. */
export function hallOf(parts: Omit<Hall, "priceOf" | "stateOf" | "toggle">): Hall {
  const { plan, states, choice, bandPrices } = parts;
  const priceOf = (place: number) =>
    bandPrices[(plan.seats[place] ?? areaOf(plan, place))?.band ?? -1] ?? null;

  function stateOf(place: number): PlaceState {
    if (choice.mine.has(place)) return "mine";
    const state = STATE_NAMES[states.get(place)];
    if (state === "held" && choice.leaving.has(place)) return "free";
    return state === "free" && priceOf(place) === null ? "blocked" : state;
  }

  const toggle = (seat: number) => stateOf(seat) !== "blocked" && choice.toggle(seat);
  return { ...parts, priceOf, stateOf, toggle };
}

/** Renders the caller again as seats change. */
export function useEveryChange({ states }: Hall): void {
  useSeatCounts(states);
}
