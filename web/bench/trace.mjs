/** Traces `work`, which stamps "frame" in every animation frame, and gives its result with the frames' times. */
export async function traced(browser, page, work) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  const result = await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return { result, frames: framesOf(traceEvents) };
}

/**
 * A frame is every task of the page's main thread from one stamped task up to the next: script, layout,
 * the canvases' painting, socket messages and garbage collection. Times are in milliseconds.
 */
export function framesOf(events) {
  const stamps = events
    .filter(({ name, args }) => name === "TimeStamp" && args.data.message === "frame")
    .sort((a, b) => a.ts - b.ts);
  if (stamps.length < 2) throw new Error("The trace has no frames.");
  const [{ pid, tid }] = stamps;
  const tasks = events
    .filter((event) => event.name === "RunTask" && event.ph === "X" && event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const frames = [];
  for (const { ts, dur = 0, tdur = 0 } of tasks) {
    if (stamps[frames.length]?.ts <= ts + dur) frames.push({ wall: 0, cpu: 0 });
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.wall += dur / 1000;
    frame.cpu += tdur / 1000;
  }
  // The last has no end.
  return frames.slice(0, -1);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
