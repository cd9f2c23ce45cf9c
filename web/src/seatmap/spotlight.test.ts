import { beforeEach, expect, test, vi } from "vitest";
import { toScreen } from "./camera";
import { Spotlight } from "./spotlight";
import { straight, testHall } from "./testHalls";
import { Viewport } from "./viewport";

const index = testHall([0, 900].map((y) => ({ points: straight(90, { x: -900, y }) })));
const PHONE = { width: 390, height: 600, top: 0, bottom: 0 };
let viewport: Viewport;
let spotlight: Spotlight;
let reducedMotion: boolean;

beforeEach(() => {
  reducedMotion = true;
  vi.stubGlobal("matchMedia", () => ({ matches: reducedMotion }));
  viewport = new Viewport(index, () => {});
  viewport.setFrame(PHONE);
  spotlight = new Spotlight({ index, viewport, ring() {} });
});

test("the card goes to whichever of the pointer and the keyboard moved last", () => {
  spotlight.focus(1);
  spotlight.point(2);
  expect(spotlight.card?.place).toBe(2);
  spotlight.point(undefined);
  expect(spotlight.card?.place).toBe(1);
  spotlight.point(2);
  spotlight.focus(3);
  expect(spotlight.card?.place).toBe(3);
});

test("a card that was sent away stays away until another seat has had one", () => {
  spotlight.point(2);
  spotlight.dismiss();
  spotlight.point(2);
  expect(spotlight.card).toBeUndefined();
  spotlight.point(3);
  spotlight.point(2);
  expect(spotlight.card?.place).toBe(2);
});

test("the keyboard's place is kept while its ring is hidden", () => {
  spotlight.focus(5);
  spotlight.focus(undefined);
  expect([spotlight.focused, spotlight.cursor]).toEqual([undefined, 5]);
});

test("there is no card while the camera glides", () => {
  reducedMotion = false;
  viewport.follow(5, 1);
  spotlight.focus(5);
  expect(spotlight.card).toBeUndefined();
  viewport.advance(performance.now() + 1000);
  spotlight.point(undefined);
  expect(spotlight.card?.place).toBe(5);
});

test("the camera keeps the focused seat clear of the edges, also when a sheet rises", () => {
  for (const seat of index.plan.seats.keys()) {
    viewport.follow(seat, 1);
    const { x, y } = toScreen(viewport.camera, index.centre(seat));
    expect(Math.min(x, 390 - x, y, 600 - y)).toBeGreaterThan(90);
  }
  viewport.setFrame({ ...PHONE, height: 300 });
  expect(toScreen(viewport.camera, index.centre(179)).y).toBeLessThan(240);
});
