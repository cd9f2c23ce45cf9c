import { useSyncExternalStore } from "react";
import type { Area } from "@/api/plan";
import { type AreaCounts, areaCounts, mineIn } from "./areas";
import type { SeatStates } from "./seatStates";

/** An area's counts, live. Only a change of its own number of free places renders. */
export function useAreaCounts(
  area: Area,
  states: SeatStates,
  mine: ReadonlySet<number>,
  leaving?: ReadonlySet<number>,
): AreaCounts {
  const free = useSyncExternalStore(states.subscribe, () => areaCounts(area, states, mine, leaving).free);
  return { free, mine: mineIn(area, mine).length };
}
