import type { Box, Plan } from "@/api/plan";
import type { Edit } from "@/api/staff/halls";

export const SEAT_TYPES = [
  "standard",
  "wheelchair",
  "companion",
  "restrictedView",
  "information",
  "unavailable",
] as const;
export type SeatType = (typeof SEAT_TYPES)[number];

export interface Numbering {
  first: number;
  step: number;
  /** From the other end of each row. */
  backwards: boolean;
}

/** Numbers the chosen seats of each row anew, in the order that they stand. */
export function numbered(
  plan: Plan,
  chosen: ReadonlySet<number>,
  { first, step, backwards }: Numbering,
): Edit {
  const rows = plan.rows.map((row) => row.seats.filter((seat) => chosen.has(seat)));
  return {
    seats: rows.flat(),
    labels: rows.flatMap((seats) =>
      seats.map((_, i) => `${first + step * (backwards ? seats.length - 1 - i : i)}`),
    ),
  };
}

export const seatsInBand = (plan: Plan, band: number): number[] =>
  plan.seats.flatMap((seat, i) => (seat.band === band ? [i] : []));

/** A name that another band has already joins the two. */
export function bandRenamed(plan: Plan, band: number, name: string): Edit {
  return {
    seats: seatsInBand(plan, band),
    areas: plan.areas?.flatMap((area, i) => (area.band === band ? [i] : [])),
    band: name,
    bands: plan.bands.map((other, i) => (i === band ? name : other)),
  };
}

export function bandRaised({ bands }: Plan, band: number): Edit {
  const order = [...bands];
  order.splice(band - 1, 0, ...order.splice(band, 1));
  return { bands: order };
}

type Point = Pick<Box, "x" | "y">;

export const boxBetween = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

export const SIDES = ["top", "bottom", "left", "right"] as const;

/** A stage just outside the seats, on one side of them. */
export function stageBeside(plan: Plan, side: (typeof SIDES)[number]): Box {
  const corners = [
    ...plan.seats,
    ...(plan.areas ?? []).flatMap(({ bounds: b }) => [b, { x: b.x + b.width, y: b.y + b.height }]),
  ];
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point) =>
    corners.map((point) => point[axis]).reduce((a, b) => pick(a, b));
  const all = boxBetween(
    { x: edge(Math.min, "x"), y: edge(Math.min, "y") },
    { x: edge(Math.max, "x"), y: edge(Math.max, "y") },
  );
  const radius = plan.seats[0]?.radius ?? all.width / 50;
  const across = side === "top" || side === "bottom";
  const length = Math.max((across ? all.width : all.height) / 2, 12 * radius);
  const [depth, gap] = [Math.max(length / 4, 5 * radius), 7 * radius];
  if (across) {
    const y = side === "top" ? all.y - gap - depth : all.y + all.height + gap;
    return { x: all.x + (all.width - length) / 2, y, width: length, height: depth };
  }
  const x = side === "left" ? all.x - gap - depth : all.x + all.width + gap;
  return { x, y: all.y + (all.height - length) / 2, width: depth, height: length };
}
