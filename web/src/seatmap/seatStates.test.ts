import { expect, test, vi } from "vitest";
import { SeatStates } from "./seatStates";

const base64 = (...bytes: number[]) => btoa(String.fromCharCode(...bytes));
const all = (states: SeatStates) => [...Array(states.seatCount).keys()].map((seat) => states.get(seat));

function loaded() {
  const states = new SeatStates(6);
  states.replace(base64(0b11_10_01_00, 0b00_00_00_10));
  const listener = vi.fn();
  return { states, listener, stop: states.subscribe(listener) };
}

test("reads two bits a seat, lowest first, and does not count the padding", () => {
  const { states } = loaded();
  expect(all(states)).toEqual([0, 1, 2, 3, 2, 0]);
  expect(states.counts).toEqual({ free: 2, held: 1, sold: 2, blocked: 1 });
});

test("the first load is announced even if every seat is blocked, and takes no seat", () => {
  const states = new SeatStates(4);
  const listener = vi.fn();
  states.subscribe(listener);
  expect(states.loaded).toBe(false);
  states.replace(base64(0xff));
  expect(states.loaded).toBe(true);
  expect(listener.mock.calls).toEqual([[{ changed: [], taken: [] }]]);
});

test("an update tells which seats changed, and which of them were just taken", () => {
  const { states, listener } = loaded();
  states.apply({ held: [0], sold: [1, 2], blocked: [5], free: [4] });
  expect(all(states)).toEqual([1, 2, 2, 3, 0, 3]);
  expect(states.counts).toEqual({ free: 1, held: 1, sold: 2, blocked: 2 });
  expect(listener.mock.calls).toEqual([[{ changed: [4, 0, 1, 5], taken: [0] }]]);
});

test("a later full state is told as its differences", () => {
  const { states, listener } = loaded();
  states.replace(base64(0b11_10_01_00, 0b00_00_10_10));
  expect(listener.mock.calls).toEqual([[{ changed: [5], taken: [5] }]]);
});

test("repeats and seats outside the hall change nothing and wake nobody", () => {
  const { states, listener } = loaded();
  const { counts } = states;
  states.apply({ held: [1, 6, -1, 0.5] });
  states.replace(base64(0b11_10_01_00, 0b00_00_00_10));
  expect(states.counts).toBe(counts);
  expect(listener).not.toHaveBeenCalled();
});

test("the state of another hall, or broken text, is refused whole", () => {
  const { states } = loaded();
  expect(() => states.replace(base64(0))).toThrow("6 seats need 2 bytes of state, not 1");
  expect(() => states.replace("<html>")).toThrow();
  expect(all(states)).toEqual([0, 1, 2, 3, 2, 0]);
});

test("a listener that has left hears no more", () => {
  const { states, listener, stop } = loaded();
  stop();
  states.apply({ held: [0] });
  expect(listener).not.toHaveBeenCalled();
});
