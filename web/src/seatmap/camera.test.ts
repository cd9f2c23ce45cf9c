import { describe, expect, test } from "vitest";
import { between, type Camera, carry, constrain, fit, openArea, reframe, toPlan, toScreen } from "./camera";

const bounds = { x: 100, y: -50, width: 960, height: 2000 };
const frame = { width: 424, height: 724, top: 0, bottom: 0 };
const limits = { bounds, minScale: 0.25, maxScale: 4 };
const near: Camera = { scale: 1, x: -300, y: -600 };

describe("fit", () => {
  test("centres the hall in what the overlays leave", () => {
    const camera = fit(bounds, { ...frame, top: 50, bottom: 150 }, 4);
    expect(camera.scale).toBe(0.25);
    expect(toScreen(camera, { x: 580, y: -50 })).toEqual({ x: 212, y: 62 });
    expect(toScreen(camera, { x: 580, y: 1950 })).toEqual({ x: 212, y: 562 });
  });

  test("does not blow a tiny hall up past the limit", () => {
    expect(fit({ x: 0, y: 0, width: 4, height: 2 }, frame, 9).scale).toBe(9);
  });

  test("keeps some room when overlays cover everything", () => {
    expect(openArea({ ...frame, top: 400, bottom: 900 }).height).toBeGreaterThan(150);
  });
});

describe("carry", () => {
  test("takes the point under the fingers along", () => {
    const move = { from: { x: 100, y: 200 }, to: { x: 130, y: 180 }, factor: 2 };
    expect(toScreen(carry(near, move, frame, limits), { x: 400, y: 800 })).toEqual({ x: 130, y: 180 });
  });

  test("does not drift when zoomed against the limit", () => {
    const at = { x: 100, y: 200 };
    const camera = carry(near, { from: at, to: at, factor: 100 }, frame, limits);
    expect(camera.scale).toBe(4);
    expect(toPlan(camera, at)).toEqual({ x: 400, y: 800 });
  });
});

test("the hall cannot be lost in any direction at any zoom", () => {
  for (const scale of [0.001, 0.25, 1, 4, 900]) {
    for (const x of [-1e6, 0, 1e6]) {
      for (const y of [-1e6, 0, 1e6]) {
        const camera = constrain({ scale, x, y }, frame, limits);
        const first = toScreen(camera, { x: 100, y: -50 });
        const last = toScreen(camera, { x: 1060, y: 1950 });
        expect(Math.min(last.x, 424) - Math.max(first.x, 0)).toBeGreaterThan(130);
        expect(Math.min(last.y, 724) - Math.max(first.y, 0)).toBeGreaterThan(230);
      }
    }
  }
});

describe("reframe", () => {
  test("keeps the middle and the zoom when the phone is turned", () => {
    const turned = reframe(near, frame, { ...frame, width: 724, height: 424 });
    expect(turned.scale).toBe(1);
    expect(toPlan(turned, { x: 362, y: 212 })).toEqual({ x: 512, y: 962 });
  });

  test("moves nothing when a sheet rises", () => {
    expect(reframe(near, frame, { ...frame, bottom: 200 })).toEqual(near);
    expect(reframe(near, frame, { ...frame, height: 600 })).toEqual(near);
  });
});

describe("between", () => {
  test("holds the zoomed point still all the way", () => {
    const at = { x: 100, y: 200 };
    const half = between(near, carry(near, { from: at, to: at, factor: 4 }, frame, limits), 0.5);
    expect(half.scale).toBeCloseTo(2);
    expect(toScreen(half, { x: 400, y: 800 })).toEqual(at);
  });

  test("pans in a straight line", () => {
    expect(between(near, { scale: 1, x: -100, y: -200 }, 0.25)).toEqual({ scale: 1, x: -250, y: -500 });
  });
});
