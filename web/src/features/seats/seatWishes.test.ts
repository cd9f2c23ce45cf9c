import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SeatWishes } from "./seatWishes";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A server that carries out each request after `delay()` ms, so that requests can overtake each other. */
function setUp(delay = () => 100, refuse = (_seat, _held) => undefined) {
  const held = new Set();
  const requests = [];
  const request = (wanted) => async (seat) => {
    requests.push(`${wanted ? "hold" : "release"} ${seat}`);
    await new Promise((resolve) => setTimeout(resolve, delay()));
    const error = wanted && refuse(seat, held);
    if (error) throw error;
    if (wanted) held.add(seat);
    else held.delete(seat);
  };
  const server = {
    hold: request(true),
    release: request(false),
    isTransient: (error) => error === "offline",
  };
  return { held, requests, wishes: new SeatWishes(server) };
}

test("the last tap stands, however taps and answers interleave", async () => {
  let seed = 7;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 200; round++) {
    const { held, wishes } = setUp(() => random(400));
    const wanted = new Set();
    for (let tap = 0; tap < 12; tap++) {
      const seat = random(3);
      if (!wanted.delete(seat)) wanted.add(seat);
      wishes.wish(seat, wanted.has(seat));
      await vi.advanceTimersByTimeAsync(random(150));
    }
    await vi.runAllTimersAsync();
    expect(held).toEqual(wanted);
    expect(wishes.current().pending.size).toBe(0);
  }
});

test("taps that cancel out while a request is under way cost nothing", async () => {
  const { requests, wishes } = setUp();
  for (const held of [true, false, true, false, true]) wishes.wish(4, held);
  await vi.runAllTimersAsync();
  expect(requests).toEqual(["hold 4"]);
});

test("a refusal undoes the tap and is kept until the next", async () => {
  const { wishes } = setUp(undefined, () => "taken");
  wishes.wish(4, true);
  await vi.runAllTimersAsync();
  expect(wishes.current()).toMatchObject({ pending: new Map(), refusal: { seat: 4, error: "taken" } });
  wishes.wish(5, true);
  expect(wishes.current().refusal).toBeUndefined();
});

test("a seat that somebody else won is not shown as just released", async () => {
  const { wishes } = setUp(undefined, () => "taken");
  wishes.wish(4, true);
  wishes.wish(4, false);
  await vi.advanceTimersByTimeAsync(300);
  expect(wishes.current()).toEqual({ pending: new Map(), released: new Set(), refusal: undefined });
});

test("a lost request is sent again, three times in all", async () => {
  const { requests, wishes } = setUp(undefined, () => "offline");
  wishes.wish(4, true);
  await vi.runAllTimersAsync();
  expect(requests).toEqual(["hold 4", "hold 4", "hold 4"]);
  expect(wishes.current().refusal?.error).toBe("offline");
});

test("in a full basket, a hold waits for the release that makes room for it", async () => {
  const delays = [500, 10];
  const { held, wishes } = setUp(
    () => delays.shift(),
    (_seat, now) => now.size >= 1 && "limit",
  );
  held.add(1);
  wishes.wish(1, false);
  wishes.wish(2, true);
  await vi.runAllTimersAsync();
  expect(held).toEqual(new Set([2]));
});
