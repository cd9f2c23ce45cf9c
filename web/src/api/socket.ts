import type { Socket } from "socket.io-client";
import type { Schemas } from "./client";

type QueueFrame = Schemas["WireQueueFrame"];

export interface BasketNotice {
  version: number;
  heldUntil: string | null;
  serverTime: string;
}

export interface SeatsFrame {
  seq: number;
  free?: number[];
  held?: number[];
  sold?: number[];
  blocked?: number[];
}

export interface Snapshot {
  seq: number;
  states: string;
}

export type WatchAnswer = Snapshot | { error: string };

/** What a viewer of one performance is told. */
export interface Viewer {
  /** The socket is up and knows nothing of this viewer yet. */
  connected(): void;
  /** `planned` when we closed it ourselves in order to open another. */
  disconnected(planned: boolean): void;
  /** The page is back from the background, and a socket that looks alive may be dead. */
  woke(): void;
  seats(frame: SeatsFrame): void;
  snapshot(snapshot: Snapshot): void;
  changed(): void;
}

export interface Watch {
  /** Sends `watch`. With no connection it does nothing: `connected` follows when there is one. */
  request(answered: (answer: WatchAnswer) => void): void;
  close(): void;
}

/** What one who stands in a waiting room is told. */
export interface Waiter {
  frame(frame: QueueFrame): void;
  /** No frames can be counted on until the next one comes. */
  lost(): void;
}

type Addressed<T = unknown> = T & { performanceId: string };

interface ServerEvents {
  basket(notice: BasketNotice): void;
  seats(frame: Addressed<SeatsFrame>): void;
  snapshot(snapshot: Addressed<Snapshot>): void;
  changed(notice: Addressed): void;
  queue(frame: QueueFrame): void;
}

interface ClientEvents {
  watch(request: Addressed, answered: (answer: WatchAnswer) => void): void;
  unwatch(request: Addressed): void;
  unwatchQueue(request: { queueId: string }): void;
  watchQueue(request: { queueId: string }, answered: (answer: QueueFrame | { error: string }) => void): void;
}

interface Pass {
  token: string;
  channel: string;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 3000;
const CONNECT_TIMEOUT_MS = 6000;
const ACK_TIMEOUT_MS = 4000;
const HEARTBEAT_MS = 500;
const SLEPT_AFTER_MS = 3000;

const basketListeners = new Set<(notice: BasketNotice) => void>();
const connectListeners = new Set<() => void>();
const refusalListeners = new Set<() => void>();
const viewers = new Map<Viewer, string>();

let waiting: { queueId: string; waiter: Waiter } | undefined;
let url = "";
let started = false;
let socket: Socket<ServerEvents, ClientEvents> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let attempts = 0;
let pass: Pass | undefined;
/** What the present connection showed the server: null for nothing, undefined before its handshake. */
let shown: Pass | null | undefined;
let refusedToken = "";
let refusals = 0;

/** Says where the hub is; "" means this origin. Nothing connects until a token or a viewer needs it. */
export function configureSocket(options: { url: string }): void {
  url = options.url;
}

/** Keeps the token for the next connect, and reconnects only if it opens another channel. */
export function setSocketToken(token: string, channel: string): void {
  if (token === "" || token === refusedToken) return;
  pass = { token, channel };
  if (!started) start();
  else if (shown !== undefined && shown?.channel !== channel) void open();
}

export function onBasket(listener: (notice: BasketNotice) => void): () => void {
  return listen(basketListeners, listener);
}

/** Fires at every connect. Events sent while there was no connection are lost. */
export function onConnect(listener: () => void): () => void {
  return listen(connectListeners, listener);
}

/** Fires when the hub refuses the token. The socket goes on without one until it is given another. */
export function onTokenRefused(listener: () => void): () => void {
  return listen(refusalListeners, listener);
}

export function watchPerformance(performanceId: string, viewer: Viewer): Watch {
  viewers.set(viewer, performanceId);
  if (!started) start();
  return {
    request(answered) {
      const asked = socket;
      if (!asked?.connected) return;
      const connection = asked.id;
      asked.timeout(ACK_TIMEOUT_MS).emit("watch", { performanceId }, (failure, answer) => {
        if (asked !== socket || asked.id !== connection || !viewers.has(viewer)) return;
        if (!failure) return answered(answer);
        // A connection that died in silence would otherwise be trusted until its ping is overdue.
        void open(false);
      });
    },
    close() {
      viewers.delete(viewer);
      if (socket?.connected && viewersOf(performanceId).length === 0) {
        socket.emit("unwatch", { performanceId });
      }
    },
  };
}

/** Follows one waiting room at a time, through reconnects and sleep. */
export function watchQueue(queueId: string, waiter: Waiter): () => void {
  waiting = { queueId, waiter };
  if (!started) start();
  askForQueue();
  return () => {
    if (waiting?.waiter !== waiter) return;
    waiting = undefined;
    if (socket?.connected) socket.emit("unwatchQueue", { queueId });
  };
}

function askForQueue(): void {
  const [asked, asker] = [socket, waiting];
  asker?.waiter.lost();
  if (!asker || !asked?.connected) return;
  const connection = asked.id;
  asked.timeout(ACK_TIMEOUT_MS).emit("watchQueue", { queueId: asker.queueId }, (failure, answer) => {
    if (asked !== socket || asked.id !== connection || asker !== waiting) return;
    if (failure) void open(false);
    else if (!("error" in answer)) asker.waiter.frame(answer);
  });
}

function listen<T>(listeners: Set<T>, listener: T): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function viewersOf(performanceId: string): Viewer[] {
  return [...viewers].filter(([, id]) => id === performanceId).map(([viewer]) => viewer);
}

function start(): void {
  started = true;
  noticeWaking();
  void open();
}

/** Replaces the connection. A new Socket each time leaves no timer or buffered packet of the old one. */
async function open(planned = true): Promise<void> {
  const attempt = ++attempts;
  clearTimeout(retry);
  const old = socket;
  const wasConnected = old?.connected;
  socket = undefined;
  shown = undefined;
  old?.off().disconnect();
  waiting?.waiter.lost();
  if (wasConnected) for (const viewer of viewers.keys()) viewer.disconnected(planned);

  const library = await import("socket.io-client").catch(() => undefined);
  if (attempt !== attempts) return;
  if (!library) return openLater();
  socket = library.io(url || location.origin, {
    transports: ["websocket"],
    forceNew: true,
    timeout: CONNECT_TIMEOUT_MS,
    reconnectionDelay: FIRST_RETRY_MS,
    reconnectionDelayMax: LONGEST_RETRY_MS,
    randomizationFactor: 0.5,
    auth(send) {
      shown = pass ?? null;
      send(pass ? { token: pass.token } : {});
    },
  });
  route(socket);
}

function openLater(): void {
  clearTimeout(retry);
  retry = setTimeout(open, FIRST_RETRY_MS + Math.random() * (LONGEST_RETRY_MS - FIRST_RETRY_MS));
}

function route(from: Socket<ServerEvents, ClientEvents>): void {
  from.on("connect", () => {
    if (shown) refusals = 0;
    for (const viewer of viewers.keys()) viewer.connected();
    askForQueue();
    for (const listener of connectListeners) listener();
  });
  // An inactive socket is one that the server turned away, which socket.io never retries by itself.
  from.on("disconnect", () => {
    shown = undefined;
    for (const viewer of viewers.keys()) viewer.disconnected(false);
    waiting?.waiter.lost();
    if (!from.active) openLater();
  });
  from.on("connect_error", (error) => {
    if (error.message === "invalid_token" && shown) return goOnWithout(shown);
    shown = undefined;
    if (!from.active) openLater();
  });
  from.on("basket", (notice) => {
    for (const listener of basketListeners) listener(notice);
  });
  from.on("seats", (frame) => {
    for (const viewer of viewersOf(frame.performanceId)) viewer.seats(frame);
  });
  from.on("snapshot", (snapshot) => {
    for (const viewer of viewersOf(snapshot.performanceId)) viewer.snapshot(snapshot);
  });
  from.on("queue", (frame) => {
    if (waiting?.queueId === frame.queueId) waiting.waiter.frame(frame);
  });
  from.on("changed", ({ performanceId }) => {
    for (const viewer of viewersOf(performanceId)) viewer.changed();
  });
}

function goOnWithout(refused: Pass): void {
  refusedToken = refused.token;
  if (pass?.token === refused.token) pass = undefined;
  void open();
  // Listeners fetch a new token. If the hub refuses them all, that must not become a busy loop.
  const pause = Math.min(60_000, (2 ** refusals++ - 1) * 1000);
  setTimeout(() => {
    for (const listener of refusalListeners) listener();
  }, pause);
}

function noticeWaking(): void {
  let lastBeat = Date.now();
  const wake = (suspect: boolean) => {
    lastBeat = Date.now();
    // A viewer's `watch` proves the connection. With no viewer, a suspect one is simply replaced.
    if (!socket?.connected || (suspect && viewers.size === 0)) void open();
    for (const viewer of viewers.keys()) viewer.woke();
    askForQueue();
  };
  const slept = () => Date.now() - lastBeat > SLEPT_AFTER_MS;
  const visible = () => document.visibilityState === "visible";

  document.addEventListener("visibilitychange", () => visible() && wake(slept()));
  document.addEventListener("resume", () => wake(true));
  window.addEventListener("online", () => wake(true));
  window.addEventListener("pageshow", (event) => event.persisted && wake(true));
  // A laptop that sleeps with the tab in front fires no event: only the clock shows it.
  setInterval(() => {
    if (slept() && visible()) wake(true);
    lastBeat = Date.now();
  }, HEARTBEAT_MS);
}
