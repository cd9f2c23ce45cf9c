import { describe, expect, test } from "vitest";
import { PICTURE, perspective } from "./perspective";
import { passes, readFilter } from "./seatFilter";
import { sightline } from "./sightline";

/** Three rows of nine below a stage, and a choir row above it. Seats are 10 units apart, which is 0.55 m. */
function hall(turn = (at) => at) {
  const rows = [
    { section: 0, y: 200 },
    { section: 0, y: 216 },
    { section: 0, y: 232 },
    { section: 1, y: -100 },
  ];
  const [a, b] = [turn({ x: -80, y: -50 }), turn({ x: 80, y: 50 })];
  return {
    focus: { x: 0, y: 0 },
    stage: {
      x: Math.min(a.x, b.x),
      y: Math.min(a.y, b.y),
      width: Math.abs(a.x - b.x),
      height: Math.abs(a.y - b.y),
    },
    bands: ["A", "B"],
    sections: [{ floor: 0 }, { floor: 1 }],
    rows: rows.map(({ section }, row) => ({ section, seats: [...Array(9).keys()].map((n) => 9 * row + n) })),
    seats: rows.flatMap(({ y }, row) =>
      [...Array(9).keys()].map((n) => ({
        ...turn({ x: 10 * (n - 4), y }),
        row,
        radius: 4,
        band: row === 0 ? 0 : 1,
        stepFree: row === 0,
        previous: n === 0 ? -1 : 9 * row + n - 1,
        next: n === 8 ? -1 : 9 * row + n + 1,
      })),
    ),
  };
}

describe.each([
  ["the stage at the top", (at) => at],
  ["the stage at the bottom", ({ x, y }) => ({ x: -x, y: -y })],
  ["the stage at the side", ({ x, y }) => ({ x: -y, y: x })],
])("with %s of the plan", (_, turn) => {
  const plan = hall(turn);

  test("a seat is described as its sitter would", () => {
    expect(sightline(plan, 0)).toEqual({
      rowsInFront: 0,
      position: "left",
      view: "front",
      metres: 8,
      floor: 0,
    });
    expect(sightline(plan, 13)).toMatchObject({ rowsInFront: 1, position: "middle" });
    expect(sightline(plan, 26)).toMatchObject({ rowsInFront: 2, position: "right", metres: 10 });
  });

  test("left and right change places behind the stage", () => {
    expect(sightline(plan, 27)).toMatchObject({
      rowsInFront: 0,
      position: "right",
      view: "behind",
      floor: 1,
    });
  });

  test("from the middle the stage is centred, and it is smaller from further back", () => {
    const span = (seat) => {
      const xs = perspective(plan, seat).floor.map(({ x }) => x);
      return [Math.min(...xs), Math.max(...xs)];
    };
    const [[left, right], [farLeft, farRight]] = [span(4), span(22)];
    expect(left + right).toBeCloseTo(PICTURE.width);
    expect(farRight - farLeft).toBeLessThan(right - left);
  });

  test("from the left end the row in front runs off to the right", () => {
    const near = perspective(plan, 18).seats.filter(({ size }) => size > 60);
    expect(near.length).toBeGreaterThan(2);
    expect(near.filter(({ x }) => x > PICTURE.width / 2).length).toBeGreaterThan(near.length / 2 - 1);
    expect(perspective(plan, 4).seats).toEqual([]);
  });
});

test("a filter takes any of its bands and all of its needs, and drops what the hall lacks", () => {
  const plan = hall();
  const kept = (search) =>
    [...plan.seats.keys()].filter((seat) => passes(plan, readFilter(plan, search), seat));
  expect(kept({ needs: "stepFree,aisle" })).toEqual([0, 8]);
  expect(kept({ bands: "1", needs: "aisle" })).toEqual([9, 17, 18, 26, 27, 35]);
  expect(kept({ bands: "7,x", needs: "wheelchair,nonsense" })).toHaveLength(36);
});
