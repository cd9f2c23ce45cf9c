import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const START_MS = 180_000;

export const BINARY = process.env.PARKETT_BINARY ?? join(ROOT, "bin/parkett");

function arenaIn(folder, seats) {
  const plan = join(folder, "arena.svg");
  const options = { cwd: ROOT, maxBuffer: 1 << 26 };
  writeFileSync(plan, execFileSync("go", ["run", "./tools/arena", `${seats}`], options));
  return plan;
}

/** Runs `work` with the address of a demo, which may also sell an arena, and leaves nothing behind. */
export async function withDemo({ arenaSeats }, work) {
  const folder = mkdtempSync(join(tmpdir(), "parkett-bench-"));
  const flags = ["--data", join(folder, "data"), "--listen", "127.0.0.1:0"];
  if (arenaSeats) flags.push("--plan", arenaIn(folder, arenaSeats));
  const demo = spawn(BINARY, ["demo", ...flags]);
  try {
    return await Promise.race([addressOf(demo).then(work), interruption()]);
  } finally {
    if (demo.pid && demo.exitCode === null && demo.kill("SIGINT")) await once(demo, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
}

async function interruption() {
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  throw new Error("Interrupted.");
}

function addressOf(demo) {
  let output = "";
  return new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = /open at (http:\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    };
    demo.stdout.on("data", read);
    demo.stderr.on("data", read);
    demo.on("error", ({ message }) => reject(new Error(`${message}. Run \`make build\` first.`)));
    demo.on("exit", () => reject(new Error(`The demo stopped:\n${output}`)));
    setTimeout(() => reject(new Error(`The demo did not start:\n${output}`)), START_MS).unref();
  });
}

export async function get(url, path) {
  const response = await fetch(`${url}/api/v1${path}`);
  if (!response.ok) throw new Error(`GET ${path}: ${await response.text()}`);
  return response.json();
}

/** One performance on sale in each hall, the largest hall first, with its plan and its map's address. */
export async function halls(url) {
  const byPlan = new Map();
  for (const { id } of (await get(url, "/performances?onSale=true")).items) {
    const { planHash, eventSlug, hall } = await get(url, `/performances/${id}`);
    if (byPlan.has(planHash)) continue;
    const plan = await get(url, `/plans/${planHash}`);
    byPlan.set(planHash, { id, name: hall.name, plan, map: `${url}/events/${eventSlug}/${id}/syos` });
  }
  return [...byPlan.values()].sort((a, b) => b.plan.seats.length - a.plan.seats.length);
}
