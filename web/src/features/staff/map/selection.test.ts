import { expect, test } from "vitest";
import { straight, testHall } from "@/seatmap/testHalls";
import { withBands } from "@/seatmap/useBandedPlan";
import { placesAt, placesInside, toggled } from "./selection";

// Seats 0 to 3, 4 to 7 and, in a section of their own, 8 and 9, each 20 apart.
const hall = testHall([
  { points: straight(4, { x: 0, y: 0 }) },
  { points: straight(4, { x: 0, y: 20 }) },
  { points: straight(2, { x: 0, y: 60 }), section: 1 },
]);

test("a tool takes a seat, its row or its section", () => {
  expect(placesAt(hall, "seat", 5)).toEqual([5]);
  expect(placesAt(hall, "row", 5)).toEqual([4, 5, 6, 7]);
  expect(placesAt(hall, "section", 5)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a lasso takes what it encloses, and not what lies in its bend", () => {
  const corners = [-5, -5, 45, -5, 45, 5, 5, 5, 5, 25, -5, 25];
  const line = corners.flatMap((x, i) => (i % 2 === 0 ? { x, y: corners[i + 1] } : []));
  expect(placesInside(hall, line).sort()).toEqual([0, 1, 2, 4]);
});

test("a row is added as far as it can be, and taken away when nothing is left to add", () => {
  const free = (place) => place !== 2;
  const added = toggled(new Set([0, 9]), [0, 1, 2, 3], free);
  expect([...added]).toEqual([0, 9, 1, 3]);
  expect([...toggled(added, [0, 1, 2, 3], free)]).toEqual([9]);
});

test("a performance's bands are laid over a copy of the plan", () => {
  const banded = withBands(hall.plan, [{ band: 2, seats: [1, 3] }]);
  expect(banded.seats.slice(0, 4).map(({ band }) => band)).toEqual([0, 2, 0, 2]);
  expect(hall.plan.seats[1].band).toBe(0);
});
