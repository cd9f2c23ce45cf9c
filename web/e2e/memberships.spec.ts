import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { continueTo, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test("a customer joins at the checkout, sets up a direct debit and switches it off", async ({
  page,
  shop,
}) => {
  await register(shop, "member@example.com");
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/checkout/payment");
  await continueTo(page, "memberships");
  await page.getByRole("radio", { name: /Renew by direct debit/ }).check();
  await expectSound(page);
  await page.getByRole("button", { name: "Add the membership" }).click();
  await expect(page.getByTestId("membership-line")).toContainText(/Friend.*12 months.*direct debit/s);
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();

  await expect(page.getByText("One step is left")).toBeVisible();
  await page.getByRole("button", { name: "Agree and set up" }).click();
  await page.getByRole("button", { name: "Approve the mandate" }).click();
  await expect(page).toHaveURL(/\/order\/direct-debits\/confirmed/);
  await expect(page.getByText(/The next payment for Friend is SEK.450/)).toBeVisible();

  await page.getByRole("link", { name: "Your memberships" }).click();
  await expect(page.getByTestId("membership")).toContainText(/Active.*Åsa Öberg.*Direct debit\s•••• 3000/s);
  await expectSound(page);
  const autoRenew = page.getByRole("switch", { name: "Renew automatically" });
  await autoRenew.click();
  await page.getByRole("button", { name: "Switch off" }).click();
  await expect(autoRenew).not.toBeChecked();

  await autoRenew.click();
  await page.getByRole("button", { name: "Agree and set up" }).click();
  await page.getByRole("button", { name: "Refuse" }).click();
  await expect(page).toHaveURL(/\/order\/direct-debits\/failed/);
});

test("staff add a level for those who log in, and find its first member", async ({ page, shop }) => {
  await logIn(page, "admin");
  await page.goto("/staff/memberships");
  await page.getByRole("button", { name: "New level" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Organ circle");
  await page.getByLabel("Benefits").fill("- A visit to the organ loft\n- Coffee");
  await page.getByLabel("Price").fill("320");
  await page.getByLabel("Needs a login").check();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /Organ circle/ })).toContainText("320");

  await page.goto("/contributions/memberships");
  await expect(page.getByText("A visit to the organ loft", { exact: true })).toBeVisible();
  await expectSound(page);
  await page.getByRole("link", { name: "Choose Organ circle" }).click();
  await expect(page.getByText("Please log in to buy this membership.")).toBeVisible();
  await register(shop, "organ@example.com");
  await page.reload();
  await page.getByRole("button", { name: "Add the membership" }).click();
  await expect(page.getByTestId("membership-line")).toContainText("Organ circle");
  const order = await shop.call("POST", "/checkout", { acceptTerms: true, expectedTotal: 320_00 });
  await expect(await page.request.post(order.paymentUrl, { data: { outcome: "paid" } })).toBeOK();

  await page.goto("/staff/memberships");
  await page.getByLabel("Name, email or number").fill("organ@");
  await expect(page.getByRole("row", { name: /organ@example.com/ })).toContainText(/Organ circle.*Active/s);
  await expectSound(page);
});

test("removing the membership that a member's price rests on empties the basket, after a question", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert();
  await shop.call("POST", "/basket/memberships", { levelId: "8" });
  const seats = await shop.freeSeats(concert, 2);
  await shop.call("POST", "/basket/tickets", { performanceId: concert.id, seats, priceTypeId: "63" });
  await page.goto("/checkout/basket");
  await page.getByRole("button", { name: "Remove Friend" }).click();
  await expect(page.getByRole("dialog")).toContainText("because of Friend");
  expect((await shop.call("GET", "/basket")).lines).toHaveLength(3);
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.getByTestId("membership-line")).toHaveCount(0);
  expect((await shop.call("GET", "/basket")).lines).toEqual([]);
});
