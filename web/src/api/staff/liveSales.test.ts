import { expect, test } from "vitest";
import { readSales, withRecent } from "./liveSales";

const T = 1_800_000_000_000_000;
const fares = [{ priceTypeId: "60", amount: 300_00 }];
const list = (seats: number[], gaps: number[], check: number) => ({
  seats,
  gaps,
  fareIndexes: seats.map(() => 0),
  fares,
  check,
});
const known = readSales(list([0, 1, 2], [T + 5, 0, 2], 17));

test("gaps add up to times", () => {
  expect(known.map(({ at }) => at - T)).toEqual([5, 5, 7]);
});

test("a poll adds the new sales, repeats none and drops the returned", () => {
  const sales = withRecent(known, { states: "0622", sales: list([2, 3], [T + 7, 4], 23) });
  expect(sales?.map(({ seat }) => seat)).toEqual([1, 2, 3]);
});

test("a poll with nothing new keeps the same list", () => {
  expect(withRecent(known, { states: "2220", sales: list([], [], 17) })).toBe(known);
});

test("a sale made while nobody polled is noticed, also on a seat that was sold before", () => {
  expect(withRecent(known, { states: "2222", sales: list([], [], 26) })).toBeUndefined();
  expect(withRecent(known, { states: "2220", sales: list([], [], 19) })).toBeUndefined();
});
