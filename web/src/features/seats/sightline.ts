import type { Plan, Seat } from "@/api/plan";

export interface Point {
  x: number;
  y: number;
}

/** Where a seat is, as someone sitting in it and facing the stage would say. */
export interface Sightline {
  /** Rows of its own section that are nearer the stage. */
  rowsInFront: number;
  /** Undefined in a row too short to have a middle. */
  position: "left" | "middle" | "right" | undefined;
  view: "front" | "side" | "behind";
  /** To the nearest edge of the stage, in whole metres. */
  metres: number;
  floor: number;
}

/** Plans have no scale, but seats are about this far apart in every hall. */
const SEAT_PITCH_METRES = 0.55;
const FRONT_DEGREES = 40;
const SIDE_DEGREES = 115;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const seatsAt = (plan: Plan, indexes: number[]) => indexes.flatMap((index) => plan.seats[index] ?? []);

function centroid(points: readonly Point[]): Point {
  const mean = (of: (point: Point) => number) => points.reduce((sum, at) => sum + of(at), 0) / points.length;
  return { x: mean(({ x }) => x), y: mean(({ y }) => y) };
}

export function metresPerUnit({ seats }: Plan): number {
  const pitches = seats
    .flatMap((seat) => {
      const next = seats[seat.next];
      return next ? distance(seat, next) : [];
    })
    .sort((a, b) => a - b);
  return SEAT_PITCH_METRES / (pitches[pitches.length >> 1] || 2.4 * (seats[0]?.radius ?? 1));
}

/** The direction from the stage to the audience, in radians. */
export function hallAxis({ seats, focus }: Plan): number {
  const middle = centroid(seats);
  return Math.atan2(middle.y - focus.y, middle.x - focus.x);
}

export function sightline(plan: Plan, index: number): Sightline {
  const seat = plan.seats[index];
  const row = seat && plan.rows[seat.row];
  if (!seat || !row) throw new RangeError(`The plan has no seat ${index}.`);
  const { focus, stage = { ...focus, width: 0, height: 0 } } = plan;
  const depth = (seats: number[]) => Math.min(...seatsAt(plan, seats).map((other) => distance(other, focus)));
  const own = depth(row.seats);
  const offAxis = Math.atan2(seat.y - focus.y, seat.x - focus.x) - hallAxis(plan);
  const degrees = (Math.acos(Math.cos(offAxis)) * 180) / Math.PI;
  const edge = {
    x: Math.min(Math.max(seat.x, stage.x), stage.x + stage.width),
    y: Math.min(Math.max(seat.y, stage.y), stage.y + stage.height),
  };
  return {
    rowsInFront: plan.rows.filter(
      (other) => other.section === row.section && depth(other.seats) < own - seat.radius,
    ).length,
    position: positionInRow(seatsAt(plan, row.seats), seat, focus),
    view: degrees <= FRONT_DEGREES ? "front" : degrees <= SIDE_DEGREES ? "side" : "behind",
    metres: Math.max(1, Math.round(distance(seat, edge) * metresPerUnit(plan))),
    floor: plan.sections[row.section]?.floor ?? 0,
  };
}

function positionInRow(row: Seat[], seat: Seat, focus: Point): Sightline["position"] {
  const [first, last] = [row[0], row.at(-1)];
  if (!first || !last || row.length < 3) return undefined;
  const third = Math.floor((3 * (row.indexOf(seat) + 0.5)) / row.length);
  if (third === 1) return "middle";
  const middle = centroid(row);
  // With y growing downwards, this is positive when the row runs to the right of someone facing the focus.
  const rightwards = (focus.x - middle.x) * (last.y - first.y) - (focus.y - middle.y) * (last.x - first.x);
  return rightwards > 0 === (third === 2) ? "right" : "left";
}
