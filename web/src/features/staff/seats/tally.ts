import type { SeatControl } from "@/api/staff/seats";

export const KINDS = ["free", "held", "sold", "blocked", "allocated", "closed"] as const;

export type Tally = Record<(typeof KINDS)[number], number>;

/** How some seats stand. Closed ones are in a section that is off sale, or never for sale in the hall. */
export function tally(
  control: Pick<SeatControl, "states" | "blocks" | "allocations">,
  seats: readonly number[],
): Tally {
  const bytes = atob(control.states);
  const blocked = new Set(control.blocks.flatMap((block) => block.seats));
  const allocated = new Set(control.allocations.flatMap((allocation) => allocation.seats));
  const counts = { free: 0, held: 0, sold: 0, blocked: 0, allocated: 0, closed: 0 };
  for (const seat of seats) {
    const state = (bytes.charCodeAt(seat >> 2) >> (2 * (seat & 3))) & 3;
    const withheld = blocked.has(seat) ? "blocked" : allocated.has(seat) ? "allocated" : "closed";
    counts[(["free", "held", "sold"] as const)[state] ?? withheld]++;
  }
  return counts;
}
