import { expect, test } from "vitest";
import { createSightings } from "./sightings";

test("a ticket counts once while it is in view, and again when it has been away", () => {
  const see = createSightings();
  expect(see(["a"], 0)).toBe("a");
  expect(see(["a"], 10_000)).toBeUndefined();
  expect(see([], 11_000)).toBeUndefined();
  expect(see(["b"], 11_500)).toBe("b");
  expect(see(["a"], 12_000)).toBeUndefined();
  expect(see([], 15_500)).toBeUndefined();
  expect(see(["a"], 16_000)).toBe("a");
});

test("of two tickets in view neither counts until it is alone", () => {
  const see = createSightings();
  expect(see(["a", "b"], 0)).toBeUndefined();
  expect(see(["b"], 100)).toBe("b");
});
