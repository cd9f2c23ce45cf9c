import { expect, test } from "vitest";
import { cut, Raster } from "./raster";

const CLEAR = [0, 0, 0, 0];
const RED = [200, 0, 0, 255];
const BLUE = [0, 0, 100, 255];
const AS_IT_IS = { fineness: 1, originX: 0, originY: 0, opacity: 1 };

function picture(width: number, pixels: number[][]) {
  return { width, height: pixels.length / width, data: Uint8ClampedArray.from(pixels.flat()) };
}

test("a sprite that hangs over an edge is cut off there, and does not come round on the other side", () => {
  const square = cut(picture(2, [RED, RED, RED, BLUE]), AS_IT_IS);
  const target = picture(3, Array(9).fill(CLEAR));
  const raster = new Raster(target);
  raster.stamp(square, -1, -1);
  raster.stamp(square, 2, 1);
  raster.stamp(square, -5, 1);
  raster.stamp(square, 0, 3);
  expect(target).toEqual(picture(3, [BLUE, CLEAR, CLEAR, CLEAR, CLEAR, RED, CLEAR, CLEAR, RED]));
});

test("one pixel over another comes within two levels of source-over compositing", () => {
  for (let top = 1; top <= 255; top += 2) {
    for (const bottom of [1, 40, 128, 254, 255]) {
      const [above, below] = [
        [255, 10, 120, top],
        [0, 240, 255, bottom],
      ] as const;
      const target = picture(1, [[...below]]);
      new Raster(target).stamp(cut(picture(1, [[...above]]), AS_IT_IS), 0, 0);
      const shows = bottom * (1 - top / 255);
      const mixed = ([0, 1, 2] as const).map((i) => (above[i] * top + below[i] * shows) / (top + shows));
      const alpha = top + shows;
      [...mixed, alpha].forEach((value, i) => {
        // What the eye gets is the colour times its opacity.
        const weight = i === 3 ? 1 : alpha / 255;
        expect(Math.abs((target.data[i] ?? 0) - value) * weight, `${top} over ${bottom}`).toBeLessThanOrEqual(
          2,
        );
      });
    }
  }
});

test("half a pixel's shift shares a dot between two pixels, without darkening it", () => {
  const dot = picture(4, [CLEAR, CLEAR, RED, RED, CLEAR, CLEAR, RED, RED]);
  const bytes = (originX: number, opacity: number) => {
    const { left, pixels } = cut(dot, { fineness: 2, originX, originY: 0, opacity });
    return [left, ...new Uint8Array(pixels.buffer)];
  };
  expect(bytes(2, 1)).toEqual([0, ...RED]);
  expect(bytes(1, 1)).toEqual([0, 200, 0, 0, 128, 200, 0, 0, 128]);
  expect(bytes(0, 0.2)).toEqual([1, 200, 0, 0, 51]);
});

test("specks that share a pixel add up to at most all of it, in the colour of the larger share", () => {
  const speck = (colour: number[], opacity: number) => cut(picture(1, [colour]), { ...AS_IT_IS, opacity });
  const target = picture(2, [CLEAR, CLEAR]);
  const raster = new Raster(target);
  raster.speck(speck(RED, 0.4), 0, 0);
  raster.speck(speck(BLUE, 0.2), 0, 0);
  raster.speck(speck(RED, 0.6), 1, 0);
  raster.speck(speck(BLUE, 0.8), 1, 0);
  raster.speck(speck(RED, 1), -1, 1);
  expect(target).toEqual(picture(2, [[200, 0, 0, 153], BLUE]));
});

test("an empty picture gives an empty sprite", () => {
  expect(cut(picture(1, [CLEAR]), AS_IT_IS).pixels).toHaveLength(0);
});
