import { once } from "node:events";
import { createServer, get, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { EmptyShop } from "./support/emptyShop";
import { test, watchPolicy } from "./support/fixtures";
import { expectSound } from "./support/sound";

test("markup that gets into a page runs nothing, and the tests' watch notices", async ({ browser, demo }) => {
  const context = await browser.newContext();
  const violations = watchPolicy(context);
  const page = await context.newPage();
  for (const path of ["/", "/staff/login"]) {
    violations.length = 0;
    await page.goto(demo.url + path);
    await page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement("script"), { text: "document.body.dataset.ran = 'yes'" }),
        Object.assign(document.createElement("style"), { textContent: "body { display: none }" }),
      );
    });
    await expect.poll(() => violations.length).toBe(2);
    await expect(page.locator("body")).not.toHaveAttribute("data-ran");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  await context.close();
});

test("the check of a screen notices an unnamed button, a raw key and a sideways scroll", async ({ page }) => {
  for (const [markup, finding] of [
    ["<button></button>", /button-name/],
    ["<p>register.title</p>", /register\.title/],
    ["<pre>wide".padEnd(500, "e"), /toBeLessThanOrEqual/],
  ] as const) {
    await page.setContent(`<!doctype html><html lang="en"><title>A</title><main><h1>A</h1>${markup}`);
    await expect(expectSound(page)).rejects.toThrow(finding);
  }
});

test("the app loads through a cache at another origin, with a stand-in for reCAPTCHA", async ({
  page,
  demo,
}) => {
  const shop = new EmptyShop(demo);
  const cached: string[] = [];
  const cache = createServer(({ url, headers }, response) => {
    cached.push(url);
    get(shop.url + url, { headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  }).listen(0, "127.0.0.1");
  await once(cache, "listening");
  // Answered here, so nothing is fetched.
  await page.route("https://**/*", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "window.grecaptcha = { ready(then) { document.body.dataset.botCheck = 'ready'; then(); } }",
    }),
  );
  const direct: string[] = [];
  page.on(
    "request",
    (request) => request.url().startsWith(`${shop.url}/assets/`) && direct.push(request.url()),
  );
  try {
    await shop.start(
      `--asset-url=http://127.0.0.1:${(cache.address() as AddressInfo).port}`,
      "--recaptcha-site-key=invented",
      "--recaptcha-secret-key=invented",
    );
    await page.goto(`${shop.url}/login`);
    await expect(page.locator("body")).toHaveAttribute("data-bot-check", "ready");
    await page.evaluate(() => document.fonts.ready);
    expect(cached.map((path) => path.split(".").at(-1))).toEqual(
      expect.arrayContaining(["js", "css", "woff2"]),
    );
    expect(direct).toEqual([]);
  } finally {
    await page.close();
    cache.closeAllConnections();
    cache.close();
    await shop.remove();
  }
});

test("the app calls an API at another host, and both hosts know the same login", async ({ page, demo }) => {
  const shop = new EmptyShop(demo);
  const proxy = createServer((asked, response) => {
    const { url, method, headers } = asked;
    asked.pipe(
      request(shop.url + url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  // Chromium takes every name under localhost for loopback.
  const host = `shop.localhost:${(proxy.address() as AddressInfo).port}`;
  const called = new Set<string>();
  page.on("request", (call) => call.resourceType() === "fetch" && called.add(new URL(call.url()).host));
  try {
    await shop.start(`--public-url=http://${host}`, `--api-url=http://api.${host}`);
    await shop.logInFirstAdmin(page, `http://${host}`);
    expect([...called]).toEqual([`api.${host}`]);
    expect((await page.goto(`http://${host}/api/v1/staff/me`)).status()).toBe(200);
  } finally {
    await page.close();
    proxy.closeAllConnections();
    proxy.close();
    await shop.remove();
  }
});
