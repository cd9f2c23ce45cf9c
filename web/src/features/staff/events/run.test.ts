import { expect, test } from "vitest";
import { MOST_DATES, startsOf, WEEKDAYS } from "./run";

const weekends = { first: "2027-03-26", last: "2027-04-03", time: "19:30", weekdays: [6, 0] };

test("a run has the chosen weekdays, at one time of day across the change to summer time", () => {
  expect(startsOf(weekends)).toEqual(["2027-03-27T19:30", "2027-03-28T19:30", "2027-04-03T19:30"]);
});

test("without a last day there is one date, whatever the weekdays", () => {
  expect(startsOf({ ...weekends, last: "" })).toEqual(["2027-03-26T19:30"]);
});

test("an unfinished or backward pattern gives nothing, and an endless one stops", () => {
  expect(startsOf({ ...weekends, time: "" })).toEqual([]);
  expect(startsOf({ ...weekends, last: "2027-03-01" })).toEqual([]);
  expect(startsOf({ ...weekends, last: "9999-01-01", weekdays: WEEKDAYS })).toHaveLength(MOST_DATES + 1);
});
