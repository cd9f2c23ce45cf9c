import { expect, test } from "vitest";
import type { QueueFrame } from "@/api/queue";
import { milestone, standingOf } from "./standing";

const open: QueueFrame = {
  queueId: "1",
  phase: "open",
  opensAt: "2027-05-03T08:00:00Z",
  admittedThrough: 100,
  perMinute: 60,
  allHeld: false,
  soldOut: false,
};
const waiting = (rank: number, frame: Partial<QueueFrame> = {}) =>
  standingOf({ state: "waiting", rank }, { ...open, ...frame });

test("position and wait follow from the rank and the shared frame", () => {
  expect(waiting(101)).toEqual({ kind: "waiting", position: 1, minutes: 0 });
  expect(waiting(400)).toEqual({ kind: "waiting", position: 300, minutes: 5 });
  expect(waiting(1420)).toEqual({ kind: "waiting", position: 1320, minutes: 20 });
  expect(waiting(400, { perMinute: 0 })).toEqual({ kind: "waiting", position: 300, minutes: undefined });
  expect(waiting(100).kind).toBe("turn");
});

test("a place without a rank is never taken for one whose turn has come", () => {
  expect(waiting(0, { phase: "early" }).kind).toBe("early");
  expect(waiting(0).kind).toBe("drawing");
});

test("one who slept past their turn is first in line while every seat is in a basket", () => {
  expect(waiting(7, { allHeld: true })).toEqual({ kind: "allHeld", position: 1, minutes: undefined });
});

test("a queue of ten thousand is announced about ten times", () => {
  const said = new Set(Array.from({ length: 10_000 }, (_, i) => milestone(waiting(101 + i))));
  expect(said.size).toBe(11);
});
