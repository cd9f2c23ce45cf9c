import { expect, test } from "vitest";
import type { Plan } from "@/api/plan";
import { periodsOf, refined } from "./colouring";
import { indexSales, replayed } from "./moment";
import { barsOf } from "./rate";

const NOON = Date.UTC(2027, 2, 1, 12) / 1000;
const sale = (seat: number, seconds: number, amount = 100_00) => ({
  seat,
  at: (NOON + seconds) * 1e6,
  priceTypeId: "60",
  amount,
});

/** Four seats in two bands, then an area of two places. */
const plan = {
  bands: ["A", "B"],
  sections: [{}, {}],
  rows: [{ section: 0 }],
  seats: [0, 0, 1, 1].map((band) => ({ row: 0, band })),
  areas: [{ first: 4, capacity: 2, band: 1, section: 1 }],
} as Plan;
const sales = indexSales([sale(0, 0, 300_00), sale(4, 0), sale(2, 30)], 6);

test("a replay shows whole orders, and nothing of baskets or scans", () => {
  const after = (orders: number) => replayed(plan, sales, "612320", orders);
  expect(after(0).total).toMatchObject({ sold: 0, free: 5, withheld: 1, revenue: 0 });
  expect(after(1).total).toMatchObject({ sold: 2, free: 3, inBasket: 0, scanned: 0, revenue: 400_00 });
  expect(after(1).bands.map(({ revenue }) => revenue)).toEqual([300_00, 100_00]);
  expect(after(2).sections.map(({ sold }) => sold)).toEqual([2, 1]);
  expect(after(9).soldCount).toBe(3);
});

test("the socket decides a state, and an older poll only refines it", () => {
  expect([refined(1, "paying"), refined(2, "paying"), refined(0, "scanned")]).toEqual([
    "paying",
    "sold",
    "free",
  ]);
  expect([refined(2, "reserved"), refined(1, "free"), refined(3, "sold")]).toEqual([
    "reserved",
    "inBasket",
    "withheld",
  ]);
});

test("short bars are scaled to tickets a minute", () => {
  const { values, unit } = barsOf(sales.all, 3, { end: NOON + 60, span: 300, zoneOffset: 0 });
  expect(unit).toBe("minute");
  expect([values[0], values[15], values.filter(Boolean).length]).toEqual([60, 30, 2]);
});

test("a day's bar begins at the venue's midnight", () => {
  const late = [sale(0, 0), sale(1, 11.5 * 3600)];
  const daily = (zoneOffset: number) =>
    barsOf(late, 2, { end: NOON + 40 * 86_400, span: Number.POSITIVE_INFINITY, zoneOffset }).values.slice(
      0,
      2,
    );
  expect([daily(0), daily(3600)]).toEqual([
    [2, 0],
    [1, 1],
  ]);
});

test("periods divide the orders evenly, however they are spread in time", () => {
  const burst = indexSales(
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9999].map((seconds, seat) => sale(seat, seconds)),
    10,
  );
  expect(periodsOf(burst).map(({ to }) => to / 1e6 - NOON)).toEqual([1, 3, 5, 7, 9999]);
});
