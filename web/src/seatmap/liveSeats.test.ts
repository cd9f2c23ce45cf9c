import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Viewer, WatchAnswer } from "@/api/socket";
import { followSeats, type LiveStatus } from "./liveSeats";
import { SeatStates } from "./seatStates";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
/** Four seats, written as digits: "0120". */
const pack = (seats: string) => btoa(String.fromCharCode(Number.parseInt([...seats].reverse().join(""), 4)));

function page() {
  const states = new SeatStates(4);
  const watches: ((answer: WatchAnswer) => void)[] = [];
  const polls: { answer(seats: string): void; fail(): void; signal: AbortSignal }[] = [];
  const statuses: LiveStatus[] = [];
  const [onChanged, close] = [vi.fn(), vi.fn()];
  let viewer!: Viewer;
  let connected = false;
  const stop = followSeats({
    states,
    onChanged,
    onStatus: (status) => statuses.at(-1) !== status && statuses.push(status),
    watch(given) {
      viewer = given;
      return { request: (answered) => connected && watches.push(answered), close };
    },
    // It goes on after an abort, as a request does whose answer is already on its way.
    fetchStates: (signal) =>
      new Promise((resolve, reject) => {
        polls.push({
          signal,
          answer: (seats) => resolve(pack(seats)),
          fail: () => reject(new Error("down")),
        });
      }),
  });
  const ack = (seq: number, seats: string) => watches.at(-1)?.({ seq, states: pack(seats) });
  const connect = () => {
    connected = true;
    viewer.connected();
  };
  return {
    ...{ viewer, watches, polls, statuses, onChanged, close, stop, ack, connect },
    shown: () => [0, 1, 2, 3].map((seat) => states.get(seat)).join(""),
    goLive(seq: number, seats: string) {
      connect();
      ack(seq, seats);
    },
    disconnect(planned = false) {
      connected = false;
      viewer.disconnected(planned);
    },
  };
}

test("the first paint does not wait for the socket", async () => {
  const map = page();
  map.polls[0]?.answer("0120");
  await pass();
  expect(map.shown()).toBe("0120");
  expect(map.statuses).toEqual(["connecting"]);
});

test("a live map applies frames and snapshots in turn and never polls", async () => {
  const map = page();
  map.goLive(7, "0000");
  map.viewer.seats({ seq: 8, held: [1] });
  expect(map.shown()).toBe("0100");
  map.viewer.snapshot({ seq: 20, states: pack("2200") });
  map.viewer.seats({ seq: 21, sold: [3] });
  await pass(60_000);
  expect(map.shown()).toBe("2202");
  expect([map.polls.length, map.watches.length]).toEqual([1, 1]);
  expect(map.statuses).toEqual(["connecting", "live"]);
});

test("a slow HTTP answer does not overwrite what the socket has said since, even once it is lost", async () => {
  const map = page();
  map.goLive(1, "2000");
  map.disconnect();
  map.polls[0]?.answer("0000");
  await pass();
  expect(map.shown()).toBe("2000");
  expect(map.polls[0]?.signal.aborted).toBe(true);
});

test("a gap in seq is mended by one new watch", () => {
  const map = page();
  map.goLive(1, "0000");
  map.viewer.seats({ seq: 3, held: [2] });
  map.viewer.seats({ seq: 4, held: [3] });
  expect(map.watches).toHaveLength(2);
  map.ack(4, "0111");
  map.viewer.seats({ seq: 5, free: [1] });
  expect(map.shown()).toBe("0011");
  expect(map.statuses).toEqual(["connecting", "live"]);
});

test.each([{ error: "unavailable" }, { seq: 1, states: "" }])("the answer %o is retried", async (answer) => {
  const map = page();
  map.connect();
  map.watches[0]?.(answer);
  await pass(2000);
  expect(map.watches).toHaveLength(2);
  map.ack(1, "0010");
  expect([map.shown(), map.statuses.at(-1)]).toEqual(["0010", "live"]);
});

test("with sockets blocked it polls every two seconds, and says so", async () => {
  const map = page();
  for (const seats of ["0000", "1000", "1100", "2110"]) {
    map.polls.at(-1)?.answer(seats);
    await pass(2000);
    expect(map.shown()).toBe(seats);
  }
  expect(map.polls).toHaveLength(5);
  expect(map.statuses).toEqual(["connecting", "polling"]);
});

test("a lost server is reconnecting, then offline, then live under a new seq", async () => {
  const map = page();
  map.goLive(90, "0000");
  map.disconnect();
  for (let i = 0; i < 3; i++) {
    map.polls.at(-1)?.fail();
    await pass(2000);
  }
  map.goLive(0, "1000");
  map.viewer.seats({ seq: 1, held: [1] });
  expect(map.shown()).toBe("1100");
  expect(map.statuses).toEqual(["connecting", "live", "reconnecting", "offline", "live"]);
});

test("a poll that hangs is given up, and its late answer dropped", async () => {
  const map = page();
  await pass(8000);
  expect(map.statuses.at(-1)).toBe("offline");
  map.polls[1]?.answer("2200");
  map.polls[0]?.answer("0000");
  await pass();
  expect([map.shown(), map.statuses.at(-1)]).toEqual(["2200", "polling"]);
});

test("a page that wakes with a dead socket is right as soon as HTTP answers", async () => {
  const map = page();
  map.goLive(1, "0000");
  map.viewer.woke();
  expect(map.watches).toHaveLength(2);
  map.polls[1]?.answer("2222");
  await pass();
  // Frames that queued up during the sleep are older than that answer.
  map.viewer.seats({ seq: 2, held: [0] });
  expect(map.shown()).toBe("2222");
});

test("prices are fetched again when they change, and after a break in which they may have", () => {
  const map = page();
  map.goLive(1, "0000");
  expect(map.onChanged).not.toHaveBeenCalled();
  map.viewer.changed();
  map.disconnect(true);
  map.goLive(1, "0000");
  expect(map.onChanged).toHaveBeenCalledTimes(2);
  expect(map.statuses).not.toContain("reconnecting");
});

test("stopping leaves no timer, request or watch", () => {
  const map = page();
  map.connect();
  map.watches[0]?.({ error: "unavailable" });
  map.stop();
  expect(vi.getTimerCount()).toBe(0);
  expect(map.polls[0]?.signal.aborted).toBe(true);
  expect(map.close).toHaveBeenCalledOnce();
});
