import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test.use({ locale: "en-GB" });

async function chooseBest(page: Page, url: string, party: number) {
  const { items } = await (await page.request.get(`${url}/api/v1/performances?onSale=true`)).json();
  await page.getByLabel("Performance", { exact: true }).selectOption(items.at(-1).id);
  await page.getByLabel("Seats", { exact: true }).fill(String(party));
  await page.getByRole("button", { name: "Add best available" }).click();
  await expect(page.getByRole("button", { name: /^Remove / })).toHaveCount(party);
}

test("a walk-up pays cash for ten, and a lost ticket is found by its number and reissued", async ({
  page,
  ownDemo,
}) => {
  const { url } = await ownDemo.start();
  await logIn(page, "box-office", url);
  await page.goto(`${url}/staff/sell`);
  await chooseBest(page, url, 10);
  const total = await page.getByTestId("total").innerText();
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await page.getByRole("radio", { name: "Cash" }).check();
  await page.getByLabel("Cash received").fill(String(Number(total.replace(/[^\d.]/g, "")) + 70));
  await expectSound(page);
  await page.getByRole("button", { name: /^Confirm/ }).click();
  await expect(page.getByRole("dialog")).toContainText(/Change SEK\s70/);
  const pdf = await page.request.get(
    `${url}${await page.getByRole("link", { name: "Print the tickets" }).getAttribute("href")}`,
  );
  expect(pdf.headers()).toMatchObject({
    "content-type": "application/pdf",
    "content-disposition": expect.stringMatching(/^inline/),
  });

  await page.getByRole("link", { name: "Open the order" }).click();
  const first = page.getByTestId("ticket-number").first();
  const lost = await first.innerText();
  await page.goto(`${url}/staff/box-office`);
  await page.getByLabel("Find a customer or an order").fill(lost);
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox").first().check();
  await page.getByRole("button", { name: "Reissue 1 ticket" }).click();
  await page.getByRole("button", { name: "Give new numbers" }).click();
  await expect(first).not.toHaveText(lost);
  await page.getByRole("button", { name: "Mark as collected" }).click();
  await expect(page.getByText("Collected", { exact: true })).toBeVisible();
  await expectSound(page);

  await page.goto(`${url}/staff/box-office?q=${lost}`);
  await expect(page.getByRole("alert")).toContainText("no longer works");
  await expectSound(page);
  await page.getByRole("link", { name: "Totals for the day" }).click();
  await expect(page.getByRole("row", { name: /^Cash/ })).toContainText(total);
  await expectSound(page);
});

test("a new customer's seats are reserved, and paid through the link in another browser", async ({
  page,
  otherPage,
  ownDemo,
}) => {
  const { url } = await ownDemo.start();
  await logIn(page, "box-office", url);
  await page.goto(`${url}/staff/box-office`);
  await page.getByRole("button", { name: "New customer" }).click();
  await page.getByLabel("First name").fill("Ingrid");
  await page.getByLabel("Last name").fill("Påhittad");
  await page.getByLabel("Phone").fill("ring mig");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByLabel("Phone")).toHaveAccessibleDescription("A phone number has digits only.");
  await page.getByLabel("Phone").fill("070-174 06 55");
  await page.keyboard.press("Enter");
  await page.getByLabel("New note").fill("<b>Aisle</b>, please");
  await page.getByRole("button", { name: "Add the note" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "<b>Aisle</b>, please" })).toBeVisible();
  await expectSound(page);

  await page.getByRole("link", { name: "Sell to this customer" }).click();
  await chooseBest(page, url, 2);
  await page.getByRole("radio", { name: "Reserve" }).check();
  await page.getByRole("button", { name: /^Reserve for/ }).click();
  const link = await page.getByLabel("Payment link").inputValue();
  await page.getByRole("link", { name: "Open the order" }).click();
  await expect(page.getByRole("button", { name: "Take payment" })).toBeVisible();

  await otherPage.goto(link);
  await expect(otherPage.getByRole("heading", { name: "Pay for your reservation" })).toBeVisible();
  await expectSound(otherPage);
  for (const outcome of ["Decline the card", "Approve the payment"]) {
    await otherPage.getByRole("checkbox").check();
    await otherPage.getByRole("button", { name: /^Pay / }).click();
    await otherPage.getByRole("button", { name: outcome }).click();
    await expect(
      otherPage.getByText(
        outcome.startsWith("Decline") ? "The payment was declined" : "Thank you, and welcome!",
      ),
    ).toBeVisible();
  }
  await expect(page.getByTestId("ticket-number")).toHaveCount(2, { timeout: 20_000 });
});
