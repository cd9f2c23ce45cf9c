import type { Snapshot, Viewer, Watch } from "@/api/socket";
import type { SeatStates } from "./seatStates";

export type LiveStatus = "connecting" | "live" | "reconnecting" | "polling" | "offline";

export interface Following {
  states: SeatStates;
  watch(viewer: Viewer): Watch;
  fetchStates(signal: AbortSignal): Promise<string>;
  onStatus(status: LiveStatus): void;
  onChanged(): void;
}

const POLL_MS = 2000;
const POLL_TIMEOUT_MS = 8000;
const WATCH_RETRY_MS = 1000;
/** How long the socket gets before we say that we are managing without it. */
const PATIENCE_MS = 5000;

/** Keeps `states` true, by socket when it can and by polling when it cannot. Returns how to stop. */
export function followSeats({ states, watch, fetchStates, onStatus, onChanged }: Following): () => void {
  /** The last frame applied. Undefined while the socket is not in step, which is exactly when we poll. */
  let seq: number | undefined;
  let everInStep = false;
  let outOfPatience = false;
  let pollsWork = true;
  let poll: { abort: AbortController; startedAt: number } | undefined;
  let pollTimer: ReturnType<typeof setInterval> | undefined;
  let patienceTimer: ReturnType<typeof setTimeout> | undefined;
  let watchTimer: ReturnType<typeof setTimeout> | undefined;

  function reportFallback() {
    if (outOfPatience) onStatus(pollsWork ? "polling" : "offline");
  }

  async function pollOnce() {
    if (poll && Date.now() - poll.startedAt < POLL_TIMEOUT_MS) return;
    if (poll) {
      poll.abort.abort();
      pollsWork = false;
      reportFallback();
    }
    const own = { abort: new AbortController(), startedAt: Date.now() };
    poll = own;
    let worked = true;
    try {
      const packed = await fetchStates(own.abort.signal);
      // Overtaken by the socket or by a later poll: this answer may be older than what is shown.
      if (poll === own) states.replace(packed);
    } catch {
      worked = false;
    }
    if (poll !== own) return;
    poll = undefined;
    pollsWork = worked;
    reportFallback();
  }

  function stopPolling() {
    clearInterval(pollTimer);
    poll?.abort.abort();
    poll = undefined;
  }

  function stopWaiting() {
    stopPolling();
    clearTimeout(watchTimer);
    clearTimeout(patienceTimer);
    patienceTimer = undefined;
    outOfPatience = false;
  }

  function fallOutOfStep() {
    seq = undefined;
    stopPolling();
    pollTimer = setInterval(pollOnce, POLL_MS);
    void pollOnce();
    patienceTimer ??= setTimeout(() => {
      outOfPatience = true;
      reportFallback();
    }, PATIENCE_MS);
  }

  function take(snapshot: Snapshot): boolean {
    try {
      states.replace(snapshot.states);
    } catch {
      return false;
    }
    seq = snapshot.seq;
    return true;
  }

  function requestWatch() {
    clearTimeout(watchTimer);
    watching.request((answer) => {
      if ("error" in answer || !take(answer)) {
        if (seq !== undefined) fallOutOfStep();
        clearTimeout(watchTimer);
        watchTimer = setTimeout(requestWatch, WATCH_RETRY_MS * (1 + Math.random()));
        return;
      }
      stopWaiting();
      onStatus("live");
      // A `changed` event may have been among what we missed.
      if (everInStep) onChanged();
      everInStep = true;
    });
  }

  function catchUp() {
    fallOutOfStep();
    requestWatch();
  }

  const watching = watch({
    connected: requestWatch,
    disconnected(planned) {
      clearTimeout(watchTimer);
      if (seq !== undefined) fallOutOfStep();
      if (!outOfPatience) onStatus(planned || !everInStep ? "connecting" : "reconnecting");
    },
    woke: catchUp,
    seats(frame) {
      if (seq === undefined) return;
      if (frame.seq !== seq + 1) return catchUp();
      seq = frame.seq;
      states.apply(frame);
    },
    snapshot(snapshot) {
      if (seq !== undefined && !take(snapshot)) catchUp();
    },
    changed: onChanged,
  });
  onStatus("connecting");
  catchUp();

  return () => {
    stopWaiting();
    watching.close();
  };
}
