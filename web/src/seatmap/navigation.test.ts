import { describe, expect, test } from "vitest";
import {
  DIRECTIONS,
  type Direction,
  firstStop,
  neighbour,
  nextSection,
  nextWanted,
  rowEnd,
} from "./navigation";
import type { SeatIndex } from "./seatIndex";
import { curved, straight, type TestRow, testHall } from "./testHalls";

const ARROWS = Object.keys(DIRECTIONS) as Direction[];
const stalls = (count: number): TestRow[] =>
  Array.from({ length: count }, (_, row) => ({ points: straight(10, { x: -90, y: 100 + row * 30 }) }));

function walk(index: SeatIndex, from: number, direction: Direction): number[] {
  const next = neighbour(index, from, direction);
  return next === undefined ? [from] : [from, ...walk(index, next, direction)];
}

/** The stops that the arrows cannot reach from the first, and those from which they cannot get back. */
function cutOff(index: SeatIndex): number[] {
  const stops = [...index.plan.seats.keys(), ...index.areas.map(({ area }) => area.first)];
  const steps = stops.flatMap((from) => ARROWS.map((arrow) => [from, neighbour(index, from, arrow)]));
  const reached = (start: 0 | 1) => {
    const onward = new Map<number | undefined, (number | undefined)[]>();
    for (const step of steps) onward.set(step[start], [...(onward.get(step[start]) ?? []), step[1 - start]]);
    const seen = new Set([stops[0]]);
    for (const stop of seen)
      for (const next of onward.get(stop) ?? []) if (next !== undefined) seen.add(next);
    return seen;
  };
  const [there, back] = [reached(0), reached(1)];
  return stops.filter((stop) => !there.has(stop) || !back.has(stop));
}

describe("the arrows reach every seat and area, and lead back", () => {
  const boxes = [-1, 1].flatMap((side) =>
    [0, 1, 2].flatMap((box) =>
      [0, 1].map((row) => ({
        section: 1,
        points: straight(3 - row, { x: side * (200 + row * 24), y: 60 + box * 110 }, { x: side * 4, y: 20 }),
      })),
    ),
  );
  const halls: Record<string, SeatIndex> = {
    "straight rows": testHall(stalls(6)),
    "curved rows": testHall([200, 230, 260, 290].map((radius) => ({ points: curved(radius, 20, 160) }))),
    "full rings": testHall([100, 126, 152].map((radius) => ({ points: curved(radius, 0, 360) }))),
    "boxes along the walls": testHall([...stalls(8), ...boxes]),
    "a lone seat far off": testHall([...stalls(3), { points: [{ x: 900, y: -900 }] }]),
    "two seats on one spot": testHall([
      { points: straight(2, { x: 0, y: 70 }, { x: 0, y: 0 }) },
      ...stalls(2),
    ]),
    "a row drawn over another": testHall([...stalls(3), ...stalls(3)]),
    "areas before and beside the seats": testHall(stalls(4), [
      { x: -100, y: 0, width: 200, height: 70 },
      { x: 140, y: 90, width: 60, height: 120 },
    ]),
    "an area within an area": testHall(stalls(1), [
      { x: -200, y: -200, width: 400, height: 250 },
      { x: -50, y: -100, width: 100, height: 50 },
    ]),
    "areas alone": testHall(
      [],
      [0, 1, 2].map((n) => ({ x: n * 120, y: n * 90, width: 100, height: 80 })),
    ),
  };
  test.each(Object.entries(halls))("with %s", (_, index) => expect(cutOff(index)).toEqual([]));

  test("with tables scattered at any angle", () => {
    let seed = 7;
    const random = () => {
      seed = (seed * 16807) % 2147483647;
      return seed / 2147483647;
    };
    for (let hall = 0; hall < 100; hall++) {
      const rows = Array.from({ length: 16 }, (_, cell) => {
        const angle = random() * 2 * Math.PI;
        const from = {
          x: (cell % 4) * 220 + random() * 80 - 500,
          y: (cell >> 2) * 220 + random() * 80 - 500,
        };
        const step = { x: 20 * Math.cos(angle), y: 20 * Math.sin(angle) };
        return { points: straight(1 + Math.floor(random() * 4), from, step) };
      });
      expect(cutOff(testHall(rows)), `hall ${hall}`).toEqual([]);
    }
  });
});

test("a row numbered 5 3 1 2 4 6 is walked as it stands, whichever end it is listed from", () => {
  const labels = ["5", "3", "1", "2", "4", "6"];
  const points = straight(6, { x: 0, y: 100 });
  for (const row of [
    { points, labels },
    { points: points.toReversed(), labels: labels.toReversed() },
  ]) {
    const index = testHall([row]);
    const label = (seat: number) => index.plan.seats[seat]?.label;
    expect(walk(index, rowEnd(index, 2, "start"), "right").map(label)).toEqual(labels);
    expect(walk(index, rowEnd(index, 2, "end"), "left").map(label)).toEqual(labels.toReversed());
  }
});

test("one arrow follows a curved row from end to end, and another crosses to the next", () => {
  const index = testHall([200, 230].map((radius) => ({ points: curved(radius, 45, 135) })));
  const front = index.plan.rows[0]?.seats ?? [];
  expect(walk(index, 0, "left").slice(0, front.length)).toEqual(front);
  for (const seat of front) expect(index.plan.seats[neighbour(index, seat, "down") ?? -1]?.row).toBe(1);
});

test("up and down keep to the same place in the row, and stop at the edge", () => {
  expect(walk(testHall(stalls(4)), 3, "down")).toEqual([3, 13, 23, 33]);
});

test("skipping passes over what is not wanted", () => {
  const index = testHall(stalls(3));
  expect(nextWanted(index, 0, "right", (seat) => seat === 7 || seat === 11)).toBe(7);
  expect(nextWanted(index, 0, "right", (seat) => seat === 15)).toBe(15);
  expect(nextWanted(index, 0, "left", () => true)).toBeUndefined();
});

test("sections are gone round in order, each entered at its wanted stop nearest the stage", () => {
  const balcony = { section: 1, points: straight(5, { x: -40, y: 400 }) };
  const index = testHall([...stalls(1), balcony], [{ x: 200, y: 0, width: 50, height: 50 }]);
  expect(nextSection(index, 0, 1, () => true)).toBe(12);
  expect(nextSection(index, 0, 1, (seat) => seat === 14)).toBe(14);
  expect(nextSection(index, 0, -1, () => true)).toBe(15);
});

test("the keyboard starts in view if it can, even in a sold-out hall", () => {
  const index = testHall(stalls(3));
  const backLeft = { x: -100, y: 150, width: 40, height: 20 };
  expect(firstStop(index, backLeft, (seat) => seat !== 21)).toBe(20);
  expect(firstStop(index, backLeft, () => false)).toBe(21);
  expect(firstStop(index, { ...backLeft, y: 900 }, (seat) => seat === 9)).toBe(9);
});
