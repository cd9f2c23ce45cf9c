import { expect, test } from "vitest";
import { shortageOf, tally } from "./tally";
import type { PlaceState } from "./useHall";

test.each<[PlaceState[], string | undefined]>([
  [["sold", "free"], undefined],
  [["sold", "mine"], undefined],
  [["sold", "held", "blocked"], "allHeld"],
  [["sold", "blocked"], "soldOut"],
  [["blocked", "blocked"], "notOnSale"],
])("places that are %j have the shortage %s", (states, shortage) => {
  const hall = { stateOf: (place: number) => states[place] ?? "blocked", priceOf: () => 100 };
  expect(shortageOf(tally(hall, [...states.keys()]))).toBe(shortage);
});
