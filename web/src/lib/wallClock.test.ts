import { expect, test } from "vitest";
import { instantOf, wallClock } from "./wallClock";

test.each([
  ["2027-03-27T19:30", "2027-03-27T18:30:00.000Z"],
  ["2027-03-28T19:30", "2027-03-28T17:30:00.000Z"],
  ["2027-10-31T02:30", "2027-10-31T00:30:00.000Z"],
])("%s in Oslo is %s", (shown, instant) => {
  expect(instantOf(shown, "Europe/Oslo")).toBe(instant);
  expect(wallClock(instant, "Europe/Oslo")).toBe(shown);
});

test.each(["2027-03-28T02:30", "", "soon"])("%j is no time in Oslo", (shown) => {
  expect(instantOf(shown, "Europe/Oslo")).toBeUndefined();
});
