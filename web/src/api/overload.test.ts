import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isWaitingForRoom, PATIENCE_MS, whenThereIsRoom } from "./overload";

const refusal = (code: string, retryAfter = "1") =>
  Response.json({ code }, { status: 503, headers: { "Retry-After": retryAfter } });

/** Runs a request to its end against a shop that answers by the number of the try. */
async function ask(answer: (tries: number) => Response, signal = new AbortController().signal) {
  const sentAt: number[] = [];
  const noticeShown: boolean[] = [];
  const start = Date.now();
  let ended = false;
  const outcome = whenThereIsRoom(async () => {
    noticeShown.push(isWaitingForRoom());
    return answer(sentAt.push(Date.now() - start));
  }, signal).catch((error: unknown) => error);
  void outcome.then(() => {
    ended = true;
  });
  while (!ended) await vi.advanceTimersToNextTimerAsync();
  return { outcome: await outcome, sentAt, noticeShown };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  expect(isWaitingForRoom()).toBe(false);
});

test("a request that is turned away waits as told, plus a growing spread, and says so meanwhile", async () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const { outcome, sentAt, noticeShown } = await ask((tries) =>
    tries < 4 ? refusal("overloaded", "2") : new Response("{}"),
  );
  expect(outcome).toMatchObject({ status: 200 });
  expect(sentAt).toEqual([0, 2500, 2500 + 3000, 2500 + 3000 + 4000]);
  expect(noticeShown).toEqual([false, true, true, true]);
});

test.each([
  ["an outage", () => refusal("unavailable")],
  ["an unreachable provider", () => refusal("payment_unavailable")],
  ["a proxy's page", () => new Response("<h1>overloaded</h1>", { status: 503 })],
  ["a crash", () => Response.json({ code: "overloaded" }, { status: 500 })],
])("%s may have changed something, so is not repeated", async (_, answer) => {
  const { outcome, sentAt } = await ask(answer);
  expect(sentAt).toEqual([0]);
  expect(outcome).toMatchObject({ bodyUsed: false });
});

test.each(["1", "0", "-5", "soon", "3600"])(
  "with Retry-After %s the tries are few, and end",
  async (header) => {
    vi.spyOn(Math, "random").mockReturnValue(0);
    const { outcome, sentAt } = await ask(() => refusal("overloaded", header));
    expect(sentAt).toHaveLength(header === "3600" ? 1 : PATIENCE_MS / 1000 + 1);
    expect(await (outcome as Response).json()).toEqual({ code: "overloaded" });
  },
);

test("a caller who gives up during a pause sends nothing more", async () => {
  const caller = new AbortController();
  const { outcome, sentAt } = await ask(() => {
    setTimeout(() => caller.abort(), 500);
    return refusal("overloaded");
  }, caller.signal);
  expect(sentAt).toEqual([0]);
  expect(outcome).toMatchObject({ name: "AbortError" });
});

test("a phone that slept through its patience sends nothing more", async () => {
  const { sentAt } = await ask(() => {
    setTimeout(() => vi.setSystemTime(Date.now() + 600_000), 500);
    return refusal("overloaded");
  });
  expect(sentAt).toEqual([0]);
});
