import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pg from "pg";

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const BINARY = process.env.PARKETT_BINARY ?? fromRoot("bin/parkett");

/** A `parkett demo` of the test's own, on a free port and in a temporary folder. */
export class Demo {
  url = "http://127.0.0.1:0";
  readonly #data = mkdtempSync(join(tmpdir(), "parkett-e2e-"));
  #process: ChildProcess | undefined;

  /** Starts it, or after `kill`, starts it again at the same address. */
  async start(...flags: string[]) {
    const listen = new URL(this.url).host;
    const child = spawn(BINARY, ["demo", "--data", this.#data, "--listen", listen, ...flags]);
    this.#process = child;
    let output = "";
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const address = /open at (http:\S+)\n/.exec(output)?.[1];
        if (address) resolve(address);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The demo stopped:\n${output}`)));
    });
    return this;
  }

  async kill(signal: NodeJS.Signals) {
    const child = this.#process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async remove() {
    await this.kill("SIGINT");
    rmSync(this.#data, { recursive: true, force: true });
  }

  /** Runs a command that takes the demo's folder. */
  async run(...command: string[]) {
    return (await promisify(execFile)(BINARY, [...command, "--data", this.#data])).stdout;
  }

  signalRedis(signal: NodeJS.Signals) {
    process.kill(JSON.parse(readFileSync(join(this.#data, "redis.process"), "utf8")).pid, signal);
  }

  /** Where one of its private servers listens. */
  address(server: "database" | "redis") {
    return readFileSync(join(this.#data, `${server}.url`), "utf8").trim();
  }

  async sql(text: string, ...values: unknown[]) {
    const client = new pg.Client(this.address("database"));
    await client.connect();
    try {
      return (await client.query(text, values)).rows;
    } finally {
      await client.end();
    }
  }
}
