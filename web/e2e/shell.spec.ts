import { expect } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { expectSound } from "./support/sound";

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [code, name, month] of [
    ["de", "Deutsch", /Januar|Februar|März|April|Mai|Juni|Juli|August|ember|Oktober/],
    ["es", "Español", /\d+ de \p{L}+ de \d{4}/u],
    ["ht", "Kreyòl ayisyen", /(dimanch|lendi|madi|mèkredi|jedi|vandredi|samdi) \d+ /i],
    ["en-US", "English (US)", /\d:\d\d\sPM/],
  ] as const) {
    test(`${name} is fetched when chosen, kept for a year, and fits`, async ({ page, context, shop }) => {
      const concert = await shop.concert();
      await page.goto(concert.page);
      await page.getByRole("button", { name: /^Language/ }).click();
      await page.getByRole("button", { name }).click();
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.getByRole("main")).toContainText(month);
      const cookie = (await context.cookies()).find((it) => it.name === "lang");
      expect(cookie).toMatchObject({ value: code, path: "/", sameSite: "Lax" });
      expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(365);

      await shop.hold(concert.id, await shop.freeSeats(concert, 2));
      await Hall.open(page, concert);
      await expectSound(page);
      for (const path of ["/basket", "/checkout/account", "/register"]) {
        await page.goto(path);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await expectSound(page);
      }
    });
  }
});

test("a language with a domain of its own is shown there, and linked to from the others", async ({
  page,
  demo,
  shop,
}) => {
  const german = demo.url.replace("127.0.0.1", "localhost");
  const locales = [
    { code: "sv", domain: demo.url },
    { code: "de", domain: german },
  ];
  await demo.sql("UPDATE installation SET settings = settings || $1", { locales });
  try {
    await expect.poll(async () => (await shop.get("/venue")).locales).toHaveLength(2);
    await page.goto("/events");
    await page.getByRole("button", { name: "Språk: Svenska" }).click();
    await page.getByRole("link", { name: "Deutsch" }).click();
    await expect(page).toHaveURL(`${german}/events`);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  } finally {
    await demo.sql("UPDATE installation SET settings = settings - 'locales'");
    await expect.poll(async () => (await shop.get("/venue")).locales).toHaveLength(6);
  }
});

test("the head names the venue, and a final slash is dropped", async ({ page }) => {
  await page.goto("/events/");
  await expect(page).toHaveURL(/\/events$/);
  await expect(page).toHaveTitle("Konserthuset Parkett");
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex, nofollow");
  await page.goto("/checkout/nowhere");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page could not be found");
});

test("the bar runs during a request and ends as failed, and going offline is said", async ({
  page,
  context,
}) => {
  await page.goto("/events");
  const bar = page.getByTestId("loading-bar");
  await expect(page.getByRole("link", { name: /The Sea/ })).toBeVisible();
  await expect(bar).toHaveAttribute("data-state", "idle");
  let fail = () => {};
  const failing = new Promise<void>((resolve) => {
    fail = resolve;
  });
  await page.route("**/api/v1/events/*", (route) => failing.then(() => route.abort()));
  await page.getByRole("link", { name: /The Sea/ }).click();
  await expect(bar).toHaveAttribute("data-state", "loading");
  fail();
  await expect(bar).toHaveAttribute("data-state", "failed");

  await context.setOffline(true);
  await expect(page.getByText("You are offline")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("You are offline")).toBeHidden();
});

test("a part of the app that is missing causes one reload, and then the error page", async ({ page }) => {
  let loads = 0;
  page.on("request", (request) => {
    if (request.isNavigationRequest()) loads++;
  });
  await page.route("**/assets/EventsPage-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("/events", { waitUntil: "commit" });
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Something went wrong. We're sorry.");
  await page.waitForLoadState("networkidle");
  expect(loads).toBe(2);
});

test("when the error page fails too, a plain page says so and leads home", async ({ page }) => {
  await page.addInitScript(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name) => {
      if (name === "button") throw new Error("No buttons today");
      return create(name);
    };
  });
  await page.goto("/events");
  await expect(page.getByRole("heading")).toHaveText("An error occurred while showing the error page");
  await expect(page.getByText("No buttons today")).toBeVisible();
  await expect(page.getByRole("link", { name: "Go back to home" })).toHaveAttribute("href", "/");
});
