import type { Box } from "@/api/plan";
import type { Point } from "./camera";
import type { SeatIndex } from "./seatIndex";

// The keyboard moves between stops. A stop is a seat, or an area by the index of its first place.

export const DIRECTIONS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
} as const;

export type Direction = keyof typeof DIRECTIONS;

type Wanted = (stop: number) => boolean;

const NAMES = Object.keys(DIRECTIONS) as Direction[];
/** How far to the side, for each step ahead, still counts as that way. */
const CONE = 1.2;
/** A step to the side costs this many steps ahead. */
const SIDEWAYS = 2;

/** The stop next to another as seen on screen: along its row if that runs this way, else the nearest outside it. */
export function neighbour(index: SeatIndex, from: number, direction: Direction): number | undefined {
  const row = index.plan.seats[from]?.row;
  return (
    alongRow(index, from).get(direction) ??
    nearestThatWay(index, from, direction, (stop) => row === undefined || index.plan.seats[stop]?.row !== row)
  );
}

/** The first wanted stop that the same arrow would come to, or else the nearest roughly that way. */
export function nextWanted(
  index: SeatIndex,
  from: number,
  direction: Direction,
  wanted: Wanted,
): number | undefined {
  const passed = new Set([from]);
  let stop = neighbour(index, from, direction);
  while (stop !== undefined && !passed.has(stop)) {
    if (wanted(stop)) return stop;
    passed.add(stop);
    stop = neighbour(index, stop, direction);
  }
  return nearestThatWay(index, from, direction, wanted);
}

/** A row starts at its left end, or at its top if it runs down the screen. */
export function rowEnd(index: SeatIndex, from: number, end: "start" | "end"): number {
  const seats = rowOf(index, from);
  const [first = from, last = from] = [seats[0], seats.at(-1)];
  const [a, b] = [index.centre(first), index.centre(last)];
  const forwards = Math.abs(b.x - a.x) >= Math.abs(b.y - a.y) ? b.x >= a.x : b.y >= a.y;
  return forwards === (end === "start") ? first : last;
}

/** The best stop of the next or previous section, going round at the ends. */
export function nextSection(index: SeatIndex, from: number, step: 1 | -1, wanted: Wanted): number {
  const count = index.plan.sections.length;
  for (let away = 1; away < count; away++) {
    const stops = index.stopsIn((index.sectionOf(from) + step * away + count) % count);
    const stop = bestPlaced(index, stops.filter(wanted)) ?? bestPlaced(index, stops);
    if (stop !== undefined) return stop;
  }
  return from;
}

/** Where the keyboard starts: the best wanted stop in view, else any in view, else the same in the whole hall. */
export function firstStop(index: SeatIndex, view: Box, wanted: Wanted): number | undefined {
  for (const box of [view, index.plan.bounds]) {
    const stops = index.stopsWithin(box);
    const stop = bestPlaced(index, stops.filter(wanted)) ?? bestPlaced(index, stops);
    if (stop !== undefined) return stop;
  }
  return undefined;
}

/** Ordinary seats before special ones, then by band, by the venue's rating and by nearness to the stage. */
function bestPlaced(index: SeatIndex, stops: number[]): number | undefined {
  const { seats, focus } = index.plan;
  const distance = (stop: number) => {
    const { x, y } = index.centre(stop);
    return Math.hypot(x - focus.x, y - focus.y);
  };
  const worse = (a: number, b: number) =>
    Number(seats[a]?.type !== undefined) - Number(seats[b]?.type !== undefined) ||
    index.bandOf(a) - index.bandOf(b) ||
    (seats[b]?.quality ?? 50) - (seats[a]?.quality ?? 50) ||
    distance(a) - distance(b);
  return stops.length > 0 ? stops.reduce((best, stop) => (worse(stop, best) < 0 ? stop : best)) : undefined;
}

function rowOf({ plan }: SeatIndex, seat: number): readonly number[] {
  return plan.rows[plan.seats[seat]?.row ?? -1]?.seats ?? [];
}

/** Gives the seats before and after one an arrow each, never the same, so that any row can be walked. */
function alongRow(index: SeatIndex, from: number): Map<Direction, number> {
  const seats = rowOf(index, from);
  const position = seats.indexOf(from);
  const here = index.centre(from);
  const choices = [-1, 1].flatMap((step) => {
    const seat = seats[position + step];
    if (seat === undefined) return [];
    const there = index.centre(seat);
    const length = Math.hypot(there.x - here.x, there.y - here.y);
    // A seat drawn on top of this one lies the way the row is counted.
    const way =
      length > 0 ? { x: (there.x - here.x) / length, y: (there.y - here.y) / length } : { x: step, y: 0 };
    // A slanting row is still a row: left and right get it unless it is nearly upright.
    return NAMES.map((name) => ({
      seat,
      name,
      fit: way.x * DIRECTIONS[name].x * 1.3 + way.y * DIRECTIONS[name].y,
    }));
  });
  const arrows = new Map<Direction, number>();
  for (const { seat, name } of choices.sort((a, b) => b.fit - a.fit)) {
    if (!arrows.has(name) && ![...arrows.values()].includes(seat)) arrows.set(name, seat);
  }
  return arrows;
}

function nearestThatWay(index: SeatIndex, from: number, direction: Direction, wanted: Wanted) {
  const here = index.centre(from);
  const way = DIRECTIONS[direction];
  let best: number | undefined;
  let least = Infinity;
  const consider = (stop: number, there: Point) => {
    // Stops on one spot count as lying a hair apart, in the plan's order, or only one could be reached.
    const hair = (stop - from) * (way.x + way.y) * index.pitch * 1e-9;
    const ahead = (there.x - here.x) * way.x + (there.y - here.y) * way.y + hair;
    const aside = Math.abs((there.x - here.x) * way.y + (there.y - here.y) * way.x);
    const cost = ahead + aside * SIDEWAYS;
    if (ahead > 0 && aside <= ahead * CONE && cost < least && stop !== from && wanted(stop)) {
      [best, least] = [stop, cost];
    }
  };

  for (const { area, outline, centre } of index.areas) {
    consider(area.first, outline.nearest(here));
    consider(area.first, centre);
  }
  const { width, height } = index.plan.bounds;
  // No seat outside the circle can cost less than its radius.
  for (let radius = index.pitch * 3; ; radius *= 3) {
    for (const seat of index.around(here, radius)) consider(seat, index.centre(seat));
    if (least <= radius || radius >= width + height) return best;
  }
}
