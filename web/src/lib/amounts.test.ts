import { expect, test } from "vitest";
import { parseAmount } from "./amounts";

test.each([
  ["99", 9900],
  [" 99,5 ", 9950],
  ["19.99", 1999],
  ["99:-", 9900],
  ["99:50 kr", 9950],
  ["SEK 1,250.50", 125050],
  ["1.250,50", 125050],
  ["1\u00a0250", 125000],
  ["0", 0],
])("%j is %i öre", (typed, amount) => expect(parseAmount(typed)).toBe(amount));

test.each(["", "-5", "1,2,3", "0,125", "1.250.50", "9e3", "ten"])("%j is no amount", (typed) =>
  expect(parseAmount(typed)).toBeUndefined(),
);
