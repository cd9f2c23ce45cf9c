// Measures the live sales map's frames, idle and through a rush. The method is in docs/performance.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { BINARY, withDemo } from "./demo.mjs";
import { percentile } from "./trace.mjs";

const ROUNDS = 3;
const IDLE_MS = 10_000;
const RUSH_MS = 25_000;
const RUSH = ["--buyers", "800", "--over", "20s", "--think", "3s", "--per-minute", "1500"];
const MONITOR = { email: "monitor@parkett.example", password: "Parkett-demo-1" };
/** Three frames at 60 Hz are 50 ms, give or take the clock's rounding. */
const STUTTER_MS = 50.5;
const SOLD = "[data-figure=sold]";

/** Runs in the page. */
async function gapsBetweenFrames(ms) {
  const times = [];
  do times.push(await new Promise(requestAnimationFrame));
  while (times.at(-1) - times[0] < ms);
  return times.slice(1).map((time, i) => time - times[i]);
}

async function measure(page, ms) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await session.send("Performance.getMetrics");
    const spent = (wanted) => 1000 * metrics.find(({ name }) => name === wanted).value;
    const sold = Number((await page.locator(SOLD).innerText()).replace(/\D/g, ""));
    return { thread: spent("TaskDuration"), script: spent("ScriptDuration"), sold };
  }
  const before = await read();
  const gaps = await page.evaluate(gapsBetweenFrames, ms);
  const after = await read();
  await session.detach();
  const eachFrame = (kind) => Number(((after[kind] - before[kind]) / gaps.length).toFixed(1));
  const gap = (share) => Math.round(percentile(gaps, share));
  return {
    frames: gaps.length,
    p50: gap(0.5),
    p95: gap(0.95),
    p99: gap(0.99),
    max: gap(1),
    "over 50 ms": gaps.filter((each) => each > STUTTER_MS).length,
    "CPU a frame": eachFrame("thread"),
    "of it script": eachFrame("script"),
    "seats sold": after.sold - before.sold,
  };
}

async function watch(page, id) {
  await page.goto(`/staff/live/${id}`);
  await page.locator("[role=status][data-status=live]").waitFor();
}

async function round(page, url) {
  const onSale = async () => (await (await page.request.get("/api/v1/staff/live")).json()).items;
  await watch(page, (await onSale()).find(({ rehearsal }) => !rehearsal).id);
  await page.waitForTimeout(1500);
  const idle = await measure(page, IDLE_MS);

  const rush = spawn(BINARY, ["rush", "--url", url, ...RUSH], { cwd: tmpdir(), stdio: "ignore" });
  const ended = once(rush, "exit");
  try {
    let copy;
    while (!copy?.sold) {
      if (rush.exitCode !== null) throw new Error("The rush ended before it had sold anything.");
      const found = (await onSale()).find(({ rehearsal }) => rehearsal);
      if (found && !copy) await watch(page, found.id);
      copy = found;
      await page.waitForTimeout(300);
    }
    const rushed = await measure(page, RUSH_MS);
    const [status] = await ended;
    if (status !== 0) throw new Error(`The rush ended with status ${status}.`);
    return { idle, rush: rushed };
  } finally {
    rush.kill("SIGINT");
  }
}

await withDemo({}, async (url) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({
      baseURL: url,
      locale: "en-GB",
      colorScheme: "dark",
      viewport: { width: 1600, height: 960 },
    });
    await page.request.post("/api/v1/staff/auth/login", { data: MONITOR, failOnStatusCode: true });
    const rows = {};
    for (let n = 1; n <= ROUNDS; n++) {
      for (const [name, row] of Object.entries(await round(page, url))) rows[`${name} ${n}`] = row;
    }
    console.table(rows);
  } finally {
    await browser.close();
  }
});
