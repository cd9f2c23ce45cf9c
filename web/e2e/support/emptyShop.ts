import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect, type Page } from "@playwright/test";
import { BINARY, type Demo } from "./demo";
import { test as base } from "./fixtures";

export const FIRST_ADMIN = { email: "first@parkett.example", password: "cellos in the foyer" };

/**
 * A shop as a venue first installs it: `migrate`, `hub` and `serve` on a database with nothing in it. It pays in the
 * sandbox and sends no mail. It borrows a demo's private PostgreSQL and Redis, and sees nothing of the demo's data.
 */
export class EmptyShop {
  url = "";
  readonly #host: Demo;
  readonly #database = `empty_${randomUUID().replaceAll("-", "")}`;
  readonly #processes: ChildProcess[] = [];

  constructor(host: Demo) {
    this.#host = host;
  }

  get #env() {
    return {
      ...process.env,
      PARKETT_DATABASE_URL: this.#host.address("database").replace(/\/\w+\?/, `/${this.#database}?`),
      PARKETT_REDIS_URL: this.#host.address("redis"),
    };
  }

  async start(...serveFlags: string[]) {
    await this.#host.sql(`CREATE DATABASE ${this.#database}`);
    await this.run("migrate");
    const hub = await this.#listen("hub");
    this.url = await this.#listen(
      "serve",
      "--payment-provider",
      "sandbox",
      "--socket-url",
      hub,
      ...serveFlags,
    );
    return this;
  }

  #listen(...command: string[]) {
    const child = spawn(BINARY, [...command, "--listen", "127.0.0.1:0"], { env: this.#env });
    this.#processes.push(child);
    let output = "";
    return new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (chunk: Buffer) => {
        output += chunk;
        const address = /msg=listening address=(http:\S+)\n/.exec(output)?.[1];
        if (address) resolve(address);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`parkett ${command[0]} stopped:\n${output}`)));
    });
  }

  /** Runs a command on this shop's database, and returns what it printed. */
  async run(...command: string[]) {
    return (await promisify(execFile)(BINARY, command, { env: this.#env })).stdout;
  }

  /** Runs `parkett staff add`, and returns the link that it prints. */
  async addFirstAdmin(url = this.url) {
    const member = ["--email", FIRST_ADMIN.email, "--name", "Invented Admin", "--role", "admin"];
    const printed = await this.run("staff", "add", ...member, "--public-url", url);
    const link = /^http:\S+$/m.exec(printed)?.[0];
    if (!link) throw new Error(`There is no link in:\n${printed}`);
    return link;
  }

  /** Adds the first admin and follows their link, which leaves the page logged in at /staff. */
  async logInFirstAdmin(page: Page, url = this.url) {
    await page.goto(await this.addFirstAdmin(url));
    await page.getByLabel("New password", { exact: true }).fill(FIRST_ADMIN.password);
    await page.getByRole("button", { name: "Save and log in" }).click();
    await expect(page).not.toHaveURL(/\/staff\/password/);
  }

  async remove() {
    for (const child of this.#processes) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      child.kill("SIGINT");
      await once(child, "exit");
    }
    await this.#host.sql(`DROP DATABASE IF EXISTS ${this.#database} WITH (FORCE)`);
  }
}

/** A test whose pages and requests go to an empty shop of its own. */
export const test = base.extend<{ emptyShop: EmptyShop }>({
  emptyShop: [
    async ({ demo }, use) => {
      const shop = new EmptyShop(demo);
      await shop
        .start()
        .then(use)
        .finally(() => shop.remove());
    },
    { timeout: 60_000 },
  ],
  baseURL: ({ emptyShop }, use) => use(emptyShop.url),
});
