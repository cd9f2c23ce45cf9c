import { expect, test } from "vitest";
import type { Area } from "@/api/plan";
import { areaCounts, areaOf, placeCount } from "./areas";
import { Outline } from "./outline";
import { FADES, SeatLooks } from "./seatLooks";
import { SeatStates } from "./seatStates";
import { straight, testHall } from "./testHalls";

// Seats 0 to 3, then areas of places 4 to 13 and 14 to 23.
const index = testHall(
  [{ points: straight(4, { x: 0, y: 200 }) }],
  [0, 200].map((x) => ({ x, y: 0, width: 100, height: 100 })),
);
const { plan } = index;
const [left, right] = plan.areas as [Area, Area];
const NONE = new Set<number>();

function allFree(): SeatStates {
  const states = new SeatStates(24);
  states.replace(btoa("\0".repeat(6)));
  return states;
}

test("a place belongs to one area, and a seat to none", () => {
  expect(placeCount(plan)).toBe(24);
  expect([3, 4, 13, 14, 24].map((place) => areaOf(plan, place))).toEqual([
    undefined,
    left,
    left,
    right,
    undefined,
  ]);
  expect([50, 150, 250].map((x) => index.areaAt({ x, y: 50 }))).toEqual([4, undefined, 14]);
});

test("my own taps count once, before and after the hub has echoed them", () => {
  const states = allFree();
  const two = new Set([4, 5]);
  expect(areaCounts(left, states, two)).toEqual({ free: 8, mine: 2 });
  states.apply({ held: [4, 5] });
  expect(areaCounts(left, states, two)).toEqual({ free: 8, mine: 2 });
  expect(areaCounts(left, states, NONE, two)).toEqual({ free: 10, mine: 0 });
  states.apply({ free: [4, 5] });
  expect(areaCounts(left, states, NONE, two)).toEqual({ free: 10, mine: 0 });
  expect(areaCounts(right, states, two)).toEqual({ free: 10, mine: 0 });
});

test("an area is full when its last place goes, and not for sale without a price", () => {
  const states = allFree();
  const looks = new SeatLooks(index);
  looks.setSeating({ states, mine: NONE, leaving: NONE, bandPrices: [100] });
  states.apply({ sold: [4, 5, 6, 7, 8, 9, 10, 11, 12] });
  expect(looks.ofArea(left)).toMatchObject({ kind: "free", free: 1 });
  states.apply({ held: [13] });
  expect(looks.ofArea(left).kind).toBe("full");
  looks.setSeating({ states, mine: NONE, leaving: NONE, bandPrices: [null] });
  expect(looks.ofArea(right).kind).toBe("blocked");
});

test("a filter dims seats and areas, but never my own seat", () => {
  const looks = new SeatLooks(index);
  looks.setSeating({ states: allFree(), mine: new Set([0]), leaving: NONE, bandPrices: [100] });
  looks.setEmphasis((place) => place < 2 || place === 14);
  expect([0, 1, 2].map((seat) => looks.of(seat)?.fade)).toEqual([FADES[0], FADES[2], FADES[0]]);
  expect([0, 1, 2, 4, 14].filter((stop) => looks.isOnOffer(stop))).toEqual([2, 4]);
});

test("a horseshoe's label stands in the horseshoe", () => {
  const outline = new Outline("M0 0L20 0L20 80L80 80L80 0L100 0L100 100L0 100Z");
  const { x, y, width, height } = outline.room({ x: 0, y: 0, width: 100, height: 100 });
  expect(outline.contains({ x: 50, y: 50 })).toBe(false);
  expect(outline.contains({ x: x + width / 2, y: y + height / 2 })).toBe(true);
});
