import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Demo } from "./demo";
import { Shop } from "./shop";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** The API with the page's own cookie. */
  shop: Shop;
  /** The API as somebody else. */
  rival: Shop;
  /** A second browser window, with a cookie of its own. */
  otherPage: Page;
  /** A demo for one test, which starts it. */
  ownDemo: Demo;
  noPageErrors: undefined;
  emptyInbox: undefined;
}

/** Collects what the content security policy blocks, in any page or frame. */
export function watchPolicy(context: BrowserContext) {
  const violations: string[] = [];
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) violations.push(message.text());
  });
  return violations;
}

export const test = base.extend<Fixtures, { demo: Demo }>({
  demo: [
    async ({ browserName: _ }, use) => {
      const demo = new Demo();
      await demo
        .start()
        .then(use)
        .finally(() => demo.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],
  async ownDemo({ browserName: _ }, use) {
    const demo = new Demo();
    await use(demo);
    await demo.remove();
  },
  baseURL: ({ demo }, use) => use(demo.url),
  async shop({ context, demo }, use) {
    const shop = new Shop(context.request, demo.url);
    await use(shop);
    await shop.call("DELETE", "/basket");
  },
  async rival({ request, demo }, use) {
    const rival = new Shop(request, demo.url);
    await use(rival);
    await rival.call("DELETE", "/basket");
  },
  async otherPage({ browser }, use) {
    const context = await browser.newContext();
    const violations = watchPolicy(context);
    await use(await context.newPage());
    await context.close();
    expect(violations).toEqual([]);
  },
  // Tests share a demo, and one must not find another's mail to the same address.
  emptyInbox: [
    async ({ demo }, use) => {
      await demo.sql("DELETE FROM mails");
      await use(undefined);
    },
    { auto: true },
  ],
  noPageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      const violations = watchPolicy(context);
      await use(undefined);
      expect([...errors, ...violations]).toEqual([]);
    },
    { auto: true },
  ],
});
