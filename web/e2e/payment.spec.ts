import { expect, type Page } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { continueTo, type Shop } from "./support/shop";
import { expectSound } from "./support/sound";

async function toPayment(page: Page, shop: Shop) {
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/basket");
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await continueTo(page, "payment");
}

const pay = (page: Page) => page.getByRole("button", { name: /^Pay / }).click();

async function approve(page: Page) {
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(2);
}

test("a customer saves two cards, pays with the preferred one and removes it", async ({ page, shop }) => {
  await register(shop, "cards@example.com");
  for (const brand of ["visa", "mastercard"]) {
    await toPayment(page, shop);
    await page.getByRole("radio", { name: /enter the card/ }).check();
    await page.getByLabel("Save this card").check();
    await expectSound(page);
    await pay(page);
    await page.getByLabel("Invented card to save").selectOption(brand);
    await page.getByLabel("Name on the card").fill("Åsa Öberg");
    await expectSound(page);
    await approve(page);
  }

  const mastercard = page.getByRole("listitem").filter({ hasText: "Mastercard •••• 4444" });
  await page.goto("/account/your-details?screen=paymentCards");
  await mastercard.getByRole("button", { name: "Make preferred" }).click();
  await expect(mastercard).toContainText(/Preferred.*Expires 12\/.*Åsa Öberg.*Provgatan 1/s);
  await expectSound(page);

  await toPayment(page, shop);
  await expect(page.getByRole("radio", { name: /Mastercard/ })).toBeChecked();
  await pay(page);
  await expect(page).toHaveURL(/\/sandbox\//);
  await expect(page.getByText("Mastercard •••• 4444")).toBeVisible();
  await approve(page);

  await page.goto("/account/your-details?screen=paymentCards");
  await mastercard.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Remove the card" }).click();
  await expect(mastercard).toHaveCount(0);
  await expect(page.getByRole("listitem").filter({ hasText: "Visa" })).toContainText("Preferred");
});

test("a guest comes back from the provider's page to the same seats, and pays in kroner", async ({
  page,
  shop,
}) => {
  await toPayment(page, shop);
  const { heldUntil, total } = await shop.basket();
  await expect(page.getByLabel("Save this card")).toHaveCount(0);
  await page.getByRole("radio", { name: /^Swish/ }).check();
  await pay(page);
  await expect(page).toHaveURL(/\/sandbox\//);
  const { returnUrl } = await shop.get(new URL(page.url()).pathname);

  await page.goto(`${returnUrl}/back`);

  await expect(page).toHaveURL(/\/checkout\/\w+\?payment=cancelled/);
  expect(await shop.basket()).toMatchObject({ heldUntil, total, paying: false });
  await continueTo(page, "payment");
  await page.getByRole("radio", { name: /^MobilePay/ }).check();
  await pay(page);
  await expect(page).toHaveURL(/\/sandbox\//);
  const charge = Math.round(total * 0.68);
  expect(await shop.get(new URL(page.url()).pathname)).toMatchObject({ amount: charge, currency: "DKK" });
  await expect(page.getByText(/^DKK\s\d/)).toBeVisible();
  await approve(page);
});
