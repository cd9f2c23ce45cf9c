import { expect, test } from "vitest";
import { toPlan } from "./camera";
import { minimapLayout, viewOnMinimap } from "./minimapLayout";

// A tenth of its size on the minimap, with 10 pixels of air.
const layout = minimapLayout({ x: -1000, y: 500, width: 2680, height: 1340 });
const frame = { width: 800, height: 400, top: 0, bottom: 0 };

test("the minimap has the hall's shape, and a point on it is that point of the hall", () => {
  expect(layout).toMatchObject({ width: 288, height: 154 });
  const corner = toPlan(layout.camera, { x: 10, y: 144 });
  expect(corner.x).toBeCloseTo(-1000);
  expect(corner.y).toBeCloseTo(1840);
});

test("a long, thin hall still gets a minimap that a finger can hit", () => {
  expect(minimapLayout({ x: 0, y: 0, width: 10, height: 5000 })).toMatchObject({ width: 110, height: 288 });
});

test("the frame marks what is in view", () => {
  const view = viewOnMinimap(layout, { scale: 2, x: 0, y: -2000 }, frame);
  expect(view).toEqual({ x: 110, y: 60, width: 40, height: 20 });
});

test("the frame neither shrinks to a dot nor leaves the minimap", () => {
  expect(viewOnMinimap(layout, { scale: 100, x: 0, y: -100_000 }, frame)).toMatchObject({
    width: 18,
    height: 18,
  });
  expect(viewOnMinimap(layout, { scale: 1, x: 5000, y: -5000 }, frame)).toEqual({
    x: 2,
    y: 134,
    width: 18,
    height: 18,
  });
});
