import { afterEach, beforeEach, expect, test, vi } from "vitest";

// The real socket.io-client runs here, over a WebSocket whose other end the test plays.
const wires = vi.hoisted((): Wire[] => []);

class Wire {
  sent: string[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: (event: object) => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly url: string) {
    wires.push(this);
  }
  send(frame: string) {
    this.sent.push(frame);
  }
  close() {
    this.closed = true;
  }
  async hear(data: string) {
    this.onmessage?.({ data });
    await settle();
  }
  async shake() {
    this.onopen?.();
    await this.hear('0{"sid":"e","upgrades":[],"pingInterval":25000,"pingTimeout":20000,"maxPayload":4096}');
  }
  async accept() {
    await this.shake();
    await this.hear(`40{"sid":"s${wires.length}"}`);
  }
}

vi.mock("socket.io-client", async (original) => {
  const library = await original<typeof import("socket.io-client")>();
  class Scripted extends library.WebSocket {
    override createSocket(url: string) {
      return new Wire(url);
    }
  }
  const io: typeof library.io = (url?: unknown, options?: { transports?: unknown }) => {
    expect(options?.transports).toEqual(["websocket"]);
    return library.io(url as string, { ...options, transports: [Scripted] });
  };
  return { io };
});

async function settle(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
  await new Promise((resolve) => process.nextTick(resolve));
}

const wire = () => wires.at(-1) as Wire;
const viewer = () => ({
  connected: vi.fn(),
  disconnected: vi.fn(),
  woke: vi.fn(),
  seats: vi.fn(),
  snapshot: vi.fn(),
  changed: vi.fn(),
});

let socket: typeof import("./socket");

beforeEach(async () => {
  wires.length = 0;
  vi.useFakeTimers();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", Object.assign(new EventTarget(), { visibilityState: "visible" }));
  vi.resetModules();
  socket = await import("./socket");
  socket.configureSocket({ url: "http://127.0.0.1:1" });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function connected() {
  socket.setSocketToken("t1", "basket-1");
  await settle();
  await wire().accept();
}

test("connects with the token and passes basket notices on", async () => {
  const [onBasket, onConnect] = [vi.fn(), vi.fn()];
  const stop = socket.onBasket(onBasket);
  socket.onConnect(onConnect);
  await connected();
  await wire().hear('42["basket",{"version":3}]');
  stop();
  await wire().hear('42["basket",{"version":4}]');
  expect(wire().url).toContain("ws://127.0.0.1:1/socket.io/");
  expect(wire().sent).toEqual(['40{"token":"t1"}']);
  expect(onBasket.mock.calls).toEqual([[{ version: 3 }]]);
  expect(onConnect).toHaveBeenCalledOnce();
});

test("a newer token for the same channel waits for the next connect", async () => {
  await connected();
  socket.setSocketToken("t2", "basket-1");
  await settle();
  expect(wires).toHaveLength(1);
  wire().onclose?.({});
  await settle(700);
  await wire().accept();
  expect(wire().sent).toEqual(['40{"token":"t2"}']);
});

test("a token for another channel reconnects, as planned", async () => {
  const map = viewer();
  socket.watchPerformance("p", map);
  await connected();
  socket.setSocketToken("t2", "basket-2");
  await settle();
  await wire().accept();
  expect(wires.map((each) => each.closed)).toEqual([true, false]);
  expect(wire().sent).toEqual(['40{"token":"t2"}']);
  expect(map.disconnected.mock.calls).toEqual([[true]]);
});

test("after a refused token it goes on without one, until it is given another", async () => {
  const refused = vi.fn();
  socket.onTokenRefused(refused);
  socket.setSocketToken("old", "basket-1");
  await settle();
  await wire().shake();
  await wire().hear('44{"message":"invalid_token"}');
  await settle();
  await wire().accept();
  expect(wire().sent).toEqual(["40{}"]);
  expect(refused).toHaveBeenCalledOnce();

  socket.setSocketToken("old", "basket-1");
  await settle();
  expect(wires).toHaveLength(2);
  socket.setSocketToken("new", "basket-1");
  await settle();
  await wire().shake();
  expect(wire().sent).toEqual(['40{"token":"new"}']);

  await wire().hear('44{"message":"invalid_token"}');
  await settle(900);
  expect(refused).toHaveBeenCalledOnce();
  await settle(100);
  expect(refused).toHaveBeenCalledTimes(2);
});

test("comes back after the server has sent it away", async () => {
  await connected();
  await wire().hear("41");
  await settle(3000);
  await wire().shake();
  await wire().hear('44{"message":"busy"}');
  await settle(3000);
  expect(wires).toHaveLength(3);
});

test.each([
  ["online", () => window],
  ["visibilitychange", () => document],
])("%s skips the wait before reconnecting", async (event, target) => {
  await connected();
  wire().onclose?.({});
  target().dispatchEvent(new Event(event));
  await settle();
  expect(wires).toHaveLength(2);
});

test("a viewer hears its own performance only, and the last to leave unwatches", async () => {
  const [first, second, other, answered] = [viewer(), viewer(), viewer(), vi.fn()];
  const watches = [socket.watchPerformance("p", first), socket.watchPerformance("p", second)];
  socket.watchPerformance("q", other);
  await connected();
  watches[0]?.request(answered);
  await wire().hear('430[{"seq":1,"states":"AA=="}]');
  await wire().hear('42["seats",{"performanceId":"p","seq":2,"held":[0]}]');
  expect(answered.mock.calls).toEqual([[{ seq: 1, states: "AA==" }]]);
  expect([first, second, other].map((each) => each.seats.mock.calls.length)).toEqual([1, 1, 0]);

  for (const watch of watches) watch.close();
  await settle();
  expect(wire().sent.slice(1)).toEqual([
    '420["watch",{"performanceId":"p"}]',
    '42["unwatch",{"performanceId":"p"}]',
  ]);
});

test("a watch that is never answered replaces the connection", async () => {
  const map = viewer();
  const watch = socket.watchPerformance("p", map);
  await connected();
  watch.request(vi.fn());
  await settle(4000);
  expect(wires.map((each) => each.closed)).toEqual([true, false]);
  expect(map.disconnected.mock.calls).toEqual([[false]]);
});

test("a sleep that fires no event is noticed by the clock", async () => {
  const map = viewer();
  socket.watchPerformance("p", map);
  await connected();
  await settle(10_000);
  expect(map.woke).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 20_000);
  await settle(500);
  expect(map.woke).toHaveBeenCalledOnce();
});
