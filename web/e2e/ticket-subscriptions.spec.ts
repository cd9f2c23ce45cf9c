import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { continueTo, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";
import { tickSteadily } from "./support/tick";

test("a ticket subscription is defined, bought and redeemed, and a return gives the voucher back", async ({
  page,
  shop,
}) => {
  await logIn(page, "admin");
  await page.goto("/staff/ticket-subscriptions");
  await page.getByRole("button", { name: "New ticket subscription" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Two nights out");
  await page.getByRole("textbox", { name: "Vouchers" }).fill("2");
  await page.getByRole("textbox", { name: "Price" }).fill("530");
  await page.getByLabel("All price types").uncheck();
  await page.getByRole("checkbox", { name: "Standard" }).check();
  await expectSound(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /Two nights out/ })).toContainText("Standard");

  const customer = await register(shop, "vouchers@example.com");
  await page.goto("/ticket-subscriptions");
  const offer = page.getByTestId("ticket-subscription-offer").filter({ hasText: "Two nights out" });
  await expect(offer).toContainText("for 2 tickets");
  await expectSound(page);
  await offer.getByRole("button").click();
  await expect(page.getByTestId("ticketSubscription-line")).toContainText("2 vouchers");
  await page.goto("/checkout/payment");
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page).toHaveURL(/\/order\/confirmed/);

  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 1));
  await page.goto("/checkout/basket");
  const vouchers = page.getByRole("group", { name: /^Two nights out/ });
  await tickSteadily(vouchers.getByRole("checkbox"), () => expect(vouchers).toContainText("1 voucher left"));
  await expect(page.getByTestId("total")).toHaveText(/SEK.0$/);
  await expectSound(page);
  await page.goto("/checkout/review");
  await continueTo(page, "review");
  await expect(page.getByTestId("ticket-line")).toContainText("Standard · voucher");
  await expect(vouchers.getByRole("checkbox")).toBeChecked();
  await page.getByLabel("I accept the terms").check();
  await page.locator("form button[type=submit]").last().click();
  await expect(page.getByTestId("ticket")).toContainText("Standard · voucher");

  await page.goto("/account/your-ticket-subscriptions");
  await expect(page.getByTestId(/^vouchers-/)).toHaveText(["2", "1", "1"]);
  await expect(page.getByTestId("ticket-subscription")).toContainText(concert.title);
  await expectSound(page);

  const [{ id }] = (await shop.get(`/staff/customers/${customer.id}`)).orders;
  await shop.call("POST", `/staff/orders/${id}/returns`, {
    id: crypto.randomUUID(),
    positions: [0],
    expectedBack: 0,
  });
  await page.goto(`/staff/customers/${customer.id}`);
  const held = page.getByRole("row", { name: /Two nights out/ }).getByRole("cell");
  await expect(held).toContainText(["Active", "2", "2", "0", "0"]);
});
