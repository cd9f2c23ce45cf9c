import { expect, test } from "vitest";
import { bandRaised, bandRenamed, numbered, stageBeside } from "./edits";

const plan = {
  bands: ["A", "B", "C"],
  rows: [{ seats: [2, 0, 1] }, { seats: [3, 4] }],
  seats: [0, 1, 1, 2, 2].map((band, i) => ({ band, x: 100 * i, y: i < 3 ? 0 : 30, radius: 5 })),
  areas: [{ band: 1, bounds: { x: 0, y: 50, width: 100, height: 50 } }],
};

test("each row is numbered by itself, in the order that its seats stand", () => {
  const chosen = new Set([0, 2, 3, 4]);
  expect(numbered(plan, chosen, { first: 1, step: 2, backwards: false })).toEqual({
    seats: [2, 0, 3, 4],
    labels: ["1", "3", "1", "3"],
  });
  expect(numbered(plan, chosen, { first: 10, step: 1, backwards: true }).labels).toEqual([
    "11",
    "10",
    "11",
    "10",
  ]);
});

test("a band keeps its seats, areas and rank under a new name, and can be raised", () => {
  expect(bandRenamed(plan, 1, "Mid")).toEqual({
    seats: [1, 2],
    areas: [0],
    band: "Mid",
    bands: ["A", "Mid", "C"],
  });
  expect(bandRaised(plan, 2)).toEqual({ bands: ["A", "C", "B"] });
});

test("a stage beside the hall is centred, and clear of seats and areas", () => {
  expect(stageBeside(plan, "bottom")).toEqual({ x: 100, y: 135, width: 200, height: 50 });
  expect(stageBeside(plan, "left")).toEqual({ x: -60, y: 20, width: 25, height: 60 });
});
