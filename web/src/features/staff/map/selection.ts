import type { Area } from "@/api/plan";
import { areaOf } from "@/seatmap/areas";
import type { Point } from "@/seatmap/camera";
import type { SeatIndex } from "@/seatmap/seatIndex";

export const TOOLS = ["look", "seat", "lasso", "row", "section"] as const;

export type Tool = (typeof TOOLS)[number];

export function placesOf({ first, capacity }: Area): number[] {
  return Array.from({ length: capacity }, (_, i) => first + i);
}

function expand(index: SeatIndex, stops: readonly number[]): number[] {
  return stops.flatMap((stop) => {
    const area = areaOf(index.plan, stop);
    return area ? placesOf(area) : stop;
  });
}

/** The places that a tool takes with a stop. An area is its own row and section. */
export function placesAt(index: SeatIndex, tool: Tool, stop: number): number[] {
  const { seats, rows } = index.plan;
  if (tool === "section") return expand(index, index.stopsIn(index.sectionOf(stop)));
  const row = tool === "row" ? rows[seats[stop]?.row ?? -1] : undefined;
  return row?.seats ?? expand(index, [stop]);
}

/** The places inside a closed line. An area is inside if its label is. */
export function placesInside(index: SeatIndex, line: readonly Point[]): number[] {
  const [xs, ys] = [line.map(({ x }) => x), line.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const stops = index.stopsWithin({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y });
  return expand(
    index,
    stops.filter((stop) => encloses(line, index.centre(stop))),
  );
}

function encloses(line: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  let from = line.at(-1) ?? { x, y };
  for (const to of line) {
    const crosses = from.y > y !== to.y > y;
    if (crosses && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) inside = !inside;
    from = to;
  }
  return inside;
}

/** Adds those of the places that can be selected, or takes them all away if there are none to add. */
export function toggled(
  selected: ReadonlySet<number>,
  places: readonly number[],
  selectable: (place: number) => boolean,
): ReadonlySet<number> {
  const added = places.filter((place) => !selected.has(place) && selectable(place));
  if (added.length > 0) return new Set([...selected, ...added]);
  const left = new Set(selected);
  for (const place of places) left.delete(place);
  return left.size === selected.size ? selected : left;
}
