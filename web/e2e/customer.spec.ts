import { expect } from "@playwright/test";
import { PASSWORD, register } from "./support/customer";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { download, readPdf, scan } from "./support/pdf";
import { continueTo, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";

test("a new customer goes from a seat, through registering, to a PDF whose code scans", async ({
  page,
  shop,
  browser,
}) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const seats = await shop.freeSeats(concert, 1, await hall.inView());
  await hall.click(seats[0]);
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  await expect(page.getByRole("button", { name: "Create my account" })).toBeVisible();
  for (const [label, value] of Object.entries({
    "Email address": "newcomer@example.com",
    Password: PASSWORD,
    "First name": "Łukasz",
    "Last name": "Nguyễn",
    "Phone number": "+46 70-174 06 05",
    "Street address": "Storgatan 1",
    "Postal code": "11351",
    City: "Stockholm",
  })) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.reload();
  await expect(page.getByLabel("Password", { exact: true })).toBeEmpty();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(PASSWORD);
  await expect(page.getByLabel(/^(County|State)/)).toHaveCount(0);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create my account" }).click();

  await expect(page).toHaveURL(/checkout\/delivery$/);
  await page.getByLabel("Print at home").check();
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  const number = await page.getByTestId("ticket-number").innerText();
  const [ticket] = await readPdf(browser, await download(page, "Ticket to print"));
  expect(scan(ticket.picture)).toBe(number);
  expect(ticket.text).toContain("Łukasz Nguyễn");
});

test("a returning customer goes from the basket straight to review, and finds both orders", async ({
  page,
  shop,
}) => {
  await register(shop, "returning@example.com");
  const concert = await shop.concert();
  await shop.call("POST", "/account/household/members", { firstName: "Lo", lastName: "Ek" });
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/basket");
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await continueTo(page, "household");
  await page.getByLabel("Lo Ek").check();
  await expectSound(page);
  await continueTo(page, "billing");
  await expectSound(page);
  await page.getByRole("link", { name: "Use another address" }).click();
  await page.getByLabel("Street address").fill("Kvarnvägen 2");
  await page.getByLabel("Postal code").fill("753 20");
  await page.getByLabel("City").fill("Uppsala");
  await continueTo(page, "review");
  await expect(page.getByTestId("order-facts")).toContainText(/Lo Ek.*Kvarnvägen 2/s);
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(2);

  await shop.hold(concert.id, await shop.freeSeats(concert, 3));
  await page.goto("/basket");
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review my booking");
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(3);

  await page.goto("/account/your-orders");
  await expect(page.getByTestId("order")).toHaveText([/2 tickets/, /3 tickets/]);
  await expectSound(page);
  await page.getByRole("button", { name: "Past 0" }).click();
  await expect(page.getByText("No orders here")).toBeVisible();
  await page.goto("/account/your-orders/magasinet");
  await expect(page.getByRole("button", { name: "Upcoming 0" })).toBeVisible();
});
