import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { test } from "./support/fixtures";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test.use({ locale: "en-GB", timezoneId: "America/New_York" });

test("a concert is priced, dated across a change to summer time, previewed, published and deleted", async ({
  page,
  otherPage,
  demo,
}) => {
  test.slow();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const shopStatus = async () => (await otherPage.request.get(`${demo.url}/api/v1/events/skymning`)).status();
  await logIn(page, "admin");

  await page.goto("/staff/prices");
  await link("New price table").click();
  await page.getByLabel("Name", { exact: true }).fill("Dusk prices");
  await page.getByLabel("Take the bands of a hall…").selectOption({ label: "Small Hall" });
  for (const field of await page.getByLabel(/, Standard$/).all()) await field.fill("1 250,50 kr");
  await expectSound(page);
  await button("Create the table").click();
  await expect(link("Dusk prices")).toBeVisible();
  await expectSound(page);

  await page.goto("/staff/events/new");
  await page.getByLabel("Performers").fill("Påhittade trion");
  await button("Create the draft").click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveAccessibleDescription("Fill this in.");
  await page.getByLabel("Title", { exact: true }).fill("Skymning");
  await page.getByRole("radio", { name: "Deutsch" }).check();
  await page.getByLabel("Title", { exact: true }).fill("Dämmerung");
  const buffer = PNG.sync.write(new PNG({ width: 80, height: 100 }));
  await page.locator("input[type=file]").setInputFiles({ name: "poster.png", mimeType: "image/png", buffer });
  await expect(button("Remove the picture")).toBeVisible();
  await expectSound(page);
  await button("Create the draft").click();

  await link("Add dates").click();
  await page.getByLabel("Day", { exact: true }).fill("2088-03-27");
  await page.getByLabel("Time", { exact: true }).fill("19:30");
  await page.getByLabel("Repeat until").fill("2088-03-29");
  await page.getByRole("checkbox", { name: /29 Mar/ }).uncheck();
  await page.getByLabel("Hall", { exact: true }).selectOption({ label: "Small Hall" });
  await page.getByLabel("Price table").selectOption({ label: "Dusk prices" });
  await expectSound(page);
  await button("Add 2 dates").click();
  await expect(page.getByRole("link", { name: /2[78] Mar 2088 19:30/ })).toHaveCount(2);
  expect(await shopStatus()).toBe(404);

  await link("Preview").click();
  await page.getByLabel("Language of the texts").selectOption("de");
  await page.getByLabel("Page", { exact: true }).selectOption({ index: 2 });
  await expect(page.getByRole("heading", { name: "Dämmerung" })).toBeVisible();
  await expect(page.getByRole("cell", { name: /1\.250,50/ }).first()).toBeVisible();
  await link("Skymning").click();

  await button("Publish…").click();
  await button("Publish now").click();
  await expect(page.getByText("On sale", { exact: true })).toHaveCount(2);
  expect(await shopStatus()).toBe(200);
  await expectSound(page);

  await page.getByRole("link", { name: /28 Mar 2088/ }).click();
  await page.getByLabel("Distanced seating").check();
  await expectSound(page);
  const before = page.url();
  await button("Save").click();
  await expect(page.getByRole("dialog")).toContainText("Blocked or allocated seats0");
  await button("Replace the seats").click();
  await expect(page).not.toHaveURL(before);
  await expect(page.getByLabel("Distanced seating")).toBeChecked();

  await link("Edit the table").click();
  await page.getByLabel("A, Standard").fill("99");
  await button("Save").click();
  await expect(page.getByRole("dialog", { name: "Change the prices of 2 dates?" })).toBeVisible();
  await button("Change the prices").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: /27 Mar 2088/ }).click();
  await expect(page.getByRole("cell", { name: /SEK.99$/ })).toBeVisible();

  await link("Skymning").click();
  await button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("Dates2");
  await button("Delete for good").click();
  await expect(page.getByRole("heading", { name: "Events" })).toBeVisible();
  expect(await shopStatus()).toBe(404);
  await expectSound(page);
});

test("the second of two editors is told of the first, and keeps what they typed", async ({
  page,
  context,
}) => {
  await logIn(page, "admin");
  const data = { title: { sv: "Duett" }, genre: "jazz", minutes: 60 };
  const { id } = await (await page.request.post("/api/v1/staff/events", { data })).json();
  const second = await context.newPage();
  for (const [tab, words] of [
    [page, "Första"],
    [second, "Andra"],
  ] as const) {
    await tab.goto(`/staff/events/${id}`);
    await tab.getByLabel("Summary").fill(words);
  }

  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await second.getByRole("button", { name: "Save" }).click();

  await expect(second.getByRole("alert")).toContainText("Someone else has changed this");
  await expect(second.getByLabel("Summary")).toHaveValue("Andra");
  await second.getByRole("link", { name: "Preview" }).click();
  await second
    .getByRole("dialog", { name: /^Leave/ })
    .getByRole("button", { name: "Back" })
    .click();
  await second.getByRole("button", { name: "Load the latest version" }).click();
  await expect(second.getByLabel("Summary")).toHaveValue("Första");
});
