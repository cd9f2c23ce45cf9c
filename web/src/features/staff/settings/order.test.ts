import { expect, test } from "vitest";
import { deliveriesAllowed, moved, stepsAllowed, switched } from "./order";

const USUAL = ["basket", "account", "delivery", "review", "payment", "summary"];

test("only the summary can pass the payment, and nothing the account", () => {
  expect(moved(USUAL, "summary", -1, stepsAllowed)?.slice(-2)).toEqual(["summary", "payment"]);
  expect(moved(USUAL, "review", 1, stepsAllowed)).toBeUndefined();
  expect(moved(USUAL, "delivery", -1, stepsAllowed)).toBeUndefined();
  expect(moved(USUAL, "summary", 1, stepsAllowed)).toBeUndefined();
});

test("a step that is switched on again returns to its place, and the payment stays on", () => {
  const without = switched(USUAL, "delivery", USUAL, stepsAllowed);
  expect(without).toEqual(["basket", "account", "review", "payment", "summary"]);
  expect(switched(without, "delivery", USUAL, stepsAllowed)).toEqual(USUAL);
  expect(switched(USUAL, "payment", USUAL, stepsAllowed)).toBeUndefined();
});

test("post never becomes the default", () => {
  expect(switched(["collect", "post"], "collect", [], deliveriesAllowed)).toBeUndefined();
  expect(switched(["collect"], "post", ["post", "collect"], deliveriesAllowed)).toEqual(["collect", "post"]);
});
