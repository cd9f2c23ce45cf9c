import { expect, test } from "vitest";
import { CommonSeats } from "./commonSeats";
import { BLOCKED, FREE, HELD, SOLD } from "./seatStates";

function over(...dates) {
  const common = new CommonSeats(dates[0].length, dates.length);
  for (const [at, states] of dates.entries()) common.dates[at].setAll((seat) => states[seat]);
  return common;
}

const statesOf = ({ states }) => Array.from({ length: states.seatCount }, (_, seat) => states.get(seat));

test("a seat is free if it is taken on at most one date, and otherwise shows the worst", () => {
  const common = over(
    [FREE, SOLD, HELD, HELD, BLOCKED, BLOCKED],
    [FREE, FREE, HELD, SOLD, BLOCKED, BLOCKED],
    [FREE, FREE, FREE, FREE, FREE, BLOCKED],
  );
  expect(statesOf(common)).toEqual([FREE, FREE, HELD, SOLD, BLOCKED, BLOCKED]);
  expect([0, 1, 2].map((seat) => common.takenOn(seat))).toEqual([undefined, 0, undefined]);

  common.dates[2].apply({ held: [0, 1] });
  expect([common.takenOn(0), common.states.get(1)]).toEqual([2, SOLD]);
});

test("a single date is as it is, and nothing is shown until every date is known", () => {
  expect(statesOf(over([FREE, SOLD]))).toEqual([FREE, SOLD]);
  const waiting = new CommonSeats(2, 2);
  waiting.dates[0].setAll(() => FREE);
  expect(waiting.states.loaded).toBe(false);
});
