import { expect } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { continueTo, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";

test("concerts are found by words as people type them, by genre, hall and date", async ({ page, shop }) => {
  await page.goto("/events");
  const titles = page.getByRole("main").getByRole("heading", { level: 2 });
  await expect(titles).toHaveCount((await shop.get("/events")).total);

  await page.getByLabel("Search").fill("  GYORGY  holst ");
  await expect(titles).toHaveText(["The Planets"]);
  await page.reload();
  await expect(titles).toHaveText(["The Planets"]);
  await page.getByLabel("Hall").selectOption("Small Hall");
  await expect(titles).toHaveText(["No concerts match"]);
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expect(page.getByLabel("Search")).toHaveValue("");

  await page.getByLabel("Genre").selectOption("Jazz");
  await expect(titles).toContainText(["After Midnight"]);
  await expect(titles.filter({ hasText: "The Planets" })).toHaveCount(0);
  await page.getByLabel("From").fill("2999-01-02");
  await expect(titles).toHaveText(["No concerts match"]);
  await page.getByLabel("To", { exact: true }).fill("2999-01-01");
  await expect(page.getByText("The last day is before the first")).toBeVisible();
});

test("all eight availability labels are in the season", async ({ page }) => {
  const labels = {
    "/events": ["Get tickets", "Not on sale", "Sold out", "Priority", "Book", "Limited availability"],
    "/events/the-sea": ["Passed"],
    "/events/beethovens-fifth": ["Cancelled"],
  };
  for (const [path, expected] of Object.entries(labels)) {
    await page.goto(path);
    for (const label of expected) await expect(page.getByText(label, { exact: true }).first()).toBeVisible();
  }
});

test("the map of a performance that is not on sale leads to the reason", async ({ page, shop }) => {
  const concert = await shop.concert(({ availability }) => availability === "priority", "/performances");
  await page.goto(concert.map);
  await expect(page).toHaveURL(concert.page);
  await expect(page.getByText(/^Priority booking is under way. The general sale opens on/)).toBeVisible();
});

test("an unknown address, event, performance or order is said to be unknown", async ({ page }) => {
  for (const path of [
    "/nowhere",
    "/events/nothing",
    "/events/the-planets/0/syos",
    "/order/confirmed?order=X",
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "This page could not be found" })).toBeVisible();
  }
});

test("a page that fails to load can be tried again", async ({ page }) => {
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.goto("/events/the-planets");
  await expect(page.getByText("We could not reach the shop")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "The Planets", level: 1 })).toBeVisible();
});

test.describe("from New York, with a browser in French", () => {
  test.use({ locale: "fr-FR", timezoneId: "America/New_York" });

  test("the shop is in Swedish and the venue's time, and remembers a change of language", async ({
    page,
    shop,
  }) => {
    await page.goto((await shop.concert()).page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Planeterna");
    await expect(page.getByText("kl. 19:30").first()).toBeVisible();
    await page.getByRole("button", { name: "Språk: Svenska" }).click();
    await page.getByRole("button", { name: "English", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Planets");
    await page.reload();
    await expect(page.getByText("at 19:30").first()).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(name, () => {
    test.use(device);

    test("every screen from the start page to the ticket is sound", async ({ page, shop }) => {
      test.slow();
      const concert = await shop.concert();
      for (const path of ["/", "/events", "/events/the-sea", concert.page, "/basket", "/nowhere"]) {
        await page.goto(path);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await expectSound(page);
      }
      await shop.hold(concert.id, await shop.freeSeats(concert, 2));
      await Hall.open(page, concert);
      await expectSound(page);
      await page.getByRole("button", { name: "Continue" }).click();
      await expect(page.getByTestId("ticket-line")).toHaveCount(2);
      await expectSound(page);
      await page.getByRole("button", { name: "Go to checkout" }).click();
      for (const step of ["account", "delivery", "additional-details", "review", "payment"]) {
        await continueTo(page, step);
        await expectSound(page);
      }
      await goToProvider(page);
      await expectSound(page);
      await page.getByRole("button", { name: "Approve the payment" }).click();
      await expect(page.getByTestId("ticket")).toHaveCount(2);
      await expectSound(page);
    });
  });
}
