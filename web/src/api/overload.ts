/** How long a request goes on asking a shop that is past its capacity. */
export const PATIENCE_MS = 45_000;
const LONGEST_PAUSE_MS = 8_000;

let waiting = 0;
const listeners = new Set<() => void>();

/** Some request has been turned away and is still trying. */
export const isWaitingForRoom = (): boolean => waiting > 0;

export function subscribeToWaiting(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function countWaiting(change: number): void {
  waiting += change;
  for (const listener of listeners) listener();
}

/** Only this refusal promises that nothing was done, and so makes any request safe to repeat. */
async function turnedAway(response: Response): Promise<boolean> {
  if (response.status !== 503) return false;
  const problem: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return (
    typeof problem === "object" && problem !== null && "code" in problem && problem.code === "overloaded"
  );
}

/** Never less than the shop asked for, and spread so that those turned away together do not return together. */
function pauseAfter(response: Response, refusals: number): number {
  const asked = Math.max(Number(response.headers.get("Retry-After")) || 1, 1) * 1000;
  return asked + Math.random() * Math.min(1000 * 2 ** refusals, LONGEST_PAUSE_MS);
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal.addEventListener("abort", abort, { once: true });
  });
}

/** Sends until the shop has room or patience ends, and returns the last answer. */
export async function whenThereIsRoom(send: () => Promise<Response>, signal: AbortSignal): Promise<Response> {
  let response = await send();
  if (!(await turnedAway(response))) return response;
  const deadline = Date.now() + PATIENCE_MS;
  countWaiting(1);
  try {
    for (let refusals = 0; ; refusals++) {
      const pause = pauseAfter(response, refusals);
      if (Date.now() + pause > deadline) return response;
      await sleep(pause, signal);
      // A phone that slept must not wake up and act on a tap from long ago.
      if (Date.now() > deadline) return response;
      response = await send();
      if (!(await turnedAway(response))) return response;
    }
  } finally {
    countWaiting(-1);
  }
}
