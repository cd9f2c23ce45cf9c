// Measures the seat map's frames and the pages' JavaScript. The method is in docs/map.md.
import { getPriority, setPriority } from "node:os";
import { chromium } from "@playwright/test";
import { halls, withDemo } from "./demo.mjs";
import { measureFrames, measureScripts } from "./measure.mjs";
import { percentile } from "./trace.mjs";

const ARENA_SEATS = 60_000;
const LOAD = { frames: 360, rate: 200 };
const SCREENS = [
  { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, targetMs: 16 },
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
];
const LONGEST_RUN_MS = 600_000;

const ms = (frames, kind, share) =>
  Number(
    percentile(
      frames.map((frame) => frame[kind]),
      share,
    ).toFixed(1),
  );

function verdict(p95, rate, targetMs) {
  if (rate < LOAD.rate * 0.95) return "too few changes";
  if (!targetMs) return "none";
  return `${targetMs} ms ${p95 <= targetMs ? "met" : "missed"}`;
}

async function reportFrames(browser, url, measured) {
  const rows = {};
  for (const { targetMs, ...screen } of SCREENS) {
    for (const hall of measured) {
      const { map, naive, rate } = await measureFrames(browser, url, hall, screen, LOAD);
      rows[`${hall.plan.seats.length} seats, ${screen.viewport.width} px at ${screen.deviceScaleFactor}x`] = {
        "changes/s": Math.round(rate),
        p50: ms(map, "wall", 0.5),
        p95: ms(map, "wall", 0.95),
        max: ms(map, "wall", 1),
        "p95 CPU": ms(map, "cpu", 0.95),
        "naive p95": ms(naive, "wall", 0.95),
        "naive p95 CPU": ms(naive, "cpu", 0.95),
        target: verdict(ms(map, "wall", 0.95), rate, targetMs),
      };
    }
  }
  console.log(`Main-thread milliseconds a frame, paint included, in Chromium ${browser.version()}:`);
  console.table(rows);
}

async function reportScripts(browser, url, hall) {
  const pages = [
    { name: "map page", address: hall.map, live: true, limit: 300 },
    { name: "event list", address: `${url}/events`, live: false, limit: 170 },
  ];
  const rows = {};
  for (const { name, address, live, limit } of pages) {
    const size = (await measureScripts(browser, address, { live })) / 1000;
    rows[name] = { KB: Number(size.toFixed(1)), limit: `${limit} KB ${size <= limit ? "met" : "missed"}` };
    if (size > limit) process.exitCode = 1;
  }
  console.log("JavaScript loaded, in Brotli:");
  console.table(rows);
}

setTimeout(() => process.kill(process.pid, "SIGTERM"), LONGEST_RUN_MS).unref();
// Without a GPU's help, canvases are painted on the main thread, where the trace counts it.
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-accelerated-2d-canvas"],
  handleSIGINT: false,
});
try {
  // The buyers and the demo give way to the browser: in life they have machines of their own.
  setPriority(Math.max(getPriority(), 10));
  await withDemo({ arenaSeats: ARENA_SEATS }, async (url) => {
    const [arena, concertHall] = await halls(url);
    await reportScripts(browser, url, concertHall);
    await reportFrames(browser, url, [concertHall, arena]);
  });
} finally {
  await browser.close();
}
