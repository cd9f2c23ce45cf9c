import { expect, test } from "vitest";
import { type Camera, carry, toScreen } from "./camera";
import { type Contact, type Gesture, IDLE, type Pointer, track } from "./gestures";

const frame = { width: 400, height: 700, top: 0, bottom: 0 };
const limits = { bounds: { x: -5000, y: -5000, width: 1e4, height: 1e4 }, minScale: 0.1, maxScale: 10 };

function hand(pointer: Pointer = "touch") {
  let state = IDLE;
  const seen = {
    time: 0,
    camera: { scale: 1, x: 0, y: 0 } as Camera,
    taps: [] as Extract<Gesture, { kind: "tap" }>[],
    does(phase: Contact["phase"], id: number, x: number, y: number) {
      const [next, gesture] = track(state, { phase, id, x, y, pointer, time: seen.time });
      state = next;
      if (gesture?.kind === "move") seen.camera = carry(seen.camera, gesture, frame, limits);
      else if (gesture) seen.taps.push(gesture);
    },
    tap(x: number, y: number, after: number) {
      seen.time += after;
      seen.does("down", 1, x, y);
      seen.does("up", 1, x, y);
    },
    holds(plan: [number, number], screen: [number, number]) {
      const at = toScreen(seen.camera, { x: plan[0], y: plan[1] });
      expect(at.x).toBeCloseTo(screen[0]);
      expect(at.y).toBeCloseTo(screen[1]);
    },
  };
  return seen;
}

test("pan, add a finger, pinch, lift one, pan on: the hall stays under the fingers and nothing is tapped", () => {
  const user = hand();
  user.does("down", 1, 100, 100);
  user.does("move", 1, 140, 160);
  user.holds([100, 100], [140, 160]);

  user.does("down", 2, 240, 160);
  user.does("move", 2, 290, 160);
  user.does("move", 1, 90, 160);
  expect(user.camera.scale).toBeCloseTo(2);
  user.holds([100, 100], [90, 160]);
  user.holds([200, 100], [290, 160]);

  user.does("up", 1, 90, 160);
  user.does("move", 2, 293, 162);
  user.holds([200, 100], [293, 162]);
  user.does("up", 2, 293, 162);
  expect(user.taps).toEqual([]);
});

test("a trembling finger taps where it came down, while a mouse that moves as far drags", () => {
  const [finger, mouse] = [hand("touch"), hand("mouse")];
  for (const user of [finger, mouse]) {
    user.does("down", 1, 50, 50);
    user.does("move", 1, 58, 50);
    user.does("up", 1, 58, 50);
  }
  expect(finger.taps.map((tap) => tap.at)).toEqual([{ x: 50, y: 50 }]);
  expect(finger.camera.x).toBe(0);
  expect(mouse.taps).toEqual([]);
  expect(mouse.camera.x).toBe(8);
});

test("a drag that returns to its start is no tap", () => {
  const user = hand();
  user.does("down", 1, 50, 50);
  user.does("move", 1, 150, 50);
  user.does("move", 1, 50, 50);
  user.does("up", 1, 50, 50);
  expect(user.taps).toEqual([]);
});

test("two resting fingers, or a cancelled one, tap nothing, and the next tap works", () => {
  const user = hand();
  user.does("down", 1, 50, 50);
  user.does("down", 2, 90, 50);
  user.does("up", 2, 90, 50);
  user.does("up", 1, 50, 50);
  user.does("down", 3, 50, 50);
  user.does("cancel", 3, 50, 50);
  expect(user.taps).toEqual([]);
  user.tap(50, 50, 0);
  expect(user.taps).toHaveLength(1);
});

test("five quick taps are five taps", () => {
  const user = hand();
  for (let i = 0; i < 5; i++) user.tap(50, 50, 90);
  expect(user.taps.map((tap) => tap.repeat)).toEqual([false, true, true, true, true]);
  expect(user.camera).toEqual({ scale: 1, x: 0, y: 0 });
});

test("a tap long after, or far from, the last is no repeat", () => {
  const user = hand();
  user.tap(50, 50, 0);
  user.tap(50, 50, 800);
  user.tap(200, 50, 90);
  expect(user.taps.map((tap) => tap.repeat)).toEqual([false, false, false]);
});

test("a third finger is ignored until it is one of two", () => {
  const user = hand();
  user.does("down", 1, 10, 10);
  user.does("down", 2, 100, 100);
  user.does("down", 3, 300, 300);
  user.does("move", 3, 200, 100);
  expect(user.camera).toEqual({ scale: 1, x: 0, y: 0 });
  user.does("up", 1, 10, 10);
  user.does("move", 3, 300, 100);
  user.holds([100, 100], [100, 100]);
  user.holds([200, 100], [300, 100]);
});

test("a mouse that only hovers moves nothing", () => {
  const user = hand("mouse");
  user.does("move", 1, 10, 10);
  user.does("move", 1, 200, 10);
  user.does("up", 1, 200, 10);
  expect(user.camera.x).toBe(0);
  expect(user.taps).toEqual([]);
});
