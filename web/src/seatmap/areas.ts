import type { Area, Plan } from "@/api/plan";
import { FREE, HELD, type SeatStates } from "./seatStates";

export interface AreaCounts {
  /** Places that anyone could take now. */
  free: number;
  mine: number;
}

const NONE: ReadonlySet<number> = new Set();

/** The number of indexes in a plan: its seats, then the places of its areas. */
export function placeCount({ seats, areas }: Plan): number {
  const last = areas?.at(-1);
  return last ? last.first + last.capacity : seats.length;
}

export function inArea(area: Area, place: number): boolean {
  return place >= area.first && place < area.first + area.capacity;
}

/** The area that a place is in; undefined for a seat. */
export function areaOf(plan: Plan, place: number): Area | undefined {
  return place < plan.seats.length ? undefined : plan.areas?.find((area) => inArea(area, place));
}

/** My places in an area, lowest first. */
export function mineIn(area: Area, mine: ReadonlySet<number>): number[] {
  return [...mine].filter((place) => inArea(area, place)).sort((a, b) => a - b);
}

/** Counts as the buyer sees them: my own taps count at once, before the live states have caught up. */
export function areaCounts(area: Area, states: SeatStates, mine = NONE, leaving = NONE): AreaCounts {
  const own = mineIn(area, mine);
  let free = states.countFree(area.first, area.capacity);
  for (const place of own) if (states.get(place) === FREE) free--;
  for (const place of mineIn(area, leaving)) if (!mine.has(place) && states.get(place) === HELD) free++;
  return { free, mine: own.length };
}
