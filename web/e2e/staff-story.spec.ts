import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { fromRoot } from "./support/demo";
import { test } from "./support/emptyShop";
import { Hall } from "./support/hall";
import { continueTo, Shop } from "./support/shop";
import { expectSound } from "./support/sound";

const HOUR_MS = 3_600_000;

test("from an empty database to a scanned ticket and its report, without SQL", async ({
  page,
  otherPage: customer,
  emptyShop,
}) => {
  test.slow();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const figure = (name: string) => page.locator(`[data-figure=${name}]`);
  const shop = new Shop(customer.request, emptyShop.url);

  await test.step("the first admin sets the venue up and uploads a hall", async () => {
    await emptyShop.logInFirstAdmin(page);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectSound(page);
    await link("Settings").click();
    await page.getByRole("checkbox", { name: "Guests may buy" }).check();
    await button("Save").click();
    await expect(page.getByText("Saved.", { exact: true })).toBeVisible();

    await link("Halls").click();
    await link("New hall").click();
    await page.locator("input[type=file]").setInputFiles(fromRoot("svg-assets/small-hall.svg"));
    await button("Save…").click();
    await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("The Barn");
    await button("Add the hall").click();
    await expect(page.getByRole("heading", { name: "The Barn", level: 1 })).toBeVisible();
  });

  await test.step("a concert is priced and put on sale", async () => {
    await link("Prices").click();
    await link("New price table").click();
    await field("Name").fill("Evenings");
    await page.getByLabel("Take the bands of a hall…").selectOption({ label: "The Barn" });
    for (const price of await page.getByLabel(/, Standard$/).all()) await price.fill("265");
    await button("Create the table").click();
    await expect(link("Evenings")).toBeVisible();

    await page.goto("/staff/events/new");
    await field("Title").fill("Premiär");
    await button("Create the draft").click();
    await link("Add dates").click();
    await field("Day").fill(new Date(Date.now() + 48 * HOUR_MS).toISOString().slice(0, 10));
    await field("Time").fill("19:30");
    await field("Hall").selectOption({ label: "The Barn" });
    await page.getByLabel("Price table").selectOption({ label: "Evenings" });
    await page.getByRole("button", { name: /^Add .*date/ }).click();
    await button("Publish…").click();
    await button("Publish now").click();
    await expect.poll(async () => (await shop.get("/performances?onSale=true")).items.length).toBe(1);
  });
  const concert = await shop.concert();

  const number = await test.step("a customer buys while the live map shows it", async () => {
    await link("Live sales").click();
    await page.locator(`a[href="/staff/live/${concert.id}"]`).click();
    await expect(figure("sold")).toHaveText("0");

    const hall = await Hall.open(customer, concert);
    const seats = await shop.freeSeats(concert, 1, await hall.inView());
    await hall.click(seats[0]);
    await expect(figure("held")).toHaveText("1");
    await customer.getByRole("button", { name: "Continue" }).click();
    await customer.getByRole("button", { name: "Go to checkout" }).click();
    // With one way to pay, the review is the last step.
    await continueTo(customer, "review");
    await customer.getByLabel("I accept the terms").check();
    await customer.getByRole("button", { name: /^Pay / }).click();
    await customer.getByRole("button", { name: "Approve the payment" }).click();
    await expect(figure("sold")).toHaveText("1");
    await expect(figure("revenue")).toContainText("265");
    return customer.getByTestId("ticket-number").innerText();
  });

  await test.step("the ticket is admitted once", async () => {
    await link("Door").click();
    await page.getByLabel("Performance").selectOption(concert.id);
    await field("Name of the door").fill("North");
    await button("Start admitting").click();
    await expect(page.getByTestId("door-count").locator("strong")).toHaveText("0");
    for (const answer of ["Admitted", /Already used.*North/]) {
      await page.keyboard.type(number);
      await page.keyboard.press("Enter");
      await expect(page.getByTestId("answer")).toContainText(answer);
    }
  });

  await test.step("the report and its export show the sale", async () => {
    await link("Reports").click();
    await expect(page.locator("tfoot td").nth(1)).toHaveText("1");
    await expect(page.locator("tfoot")).toContainText("265.00");
    const saving = page.waitForEvent("download");
    await link("Save as CSV").click();
    expect(await readFile(await (await saving).path(), "utf8")).toMatch(/^Total,1,.*265\.00/m);
  });
  await emptyShop.run("audit");
});
