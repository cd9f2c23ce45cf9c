import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { download, readPdf, scan } from "./support/pdf";
import { continueTo, goToProvider, type Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";
import { tickSteadily } from "./support/tick";
import { buyVoucher } from "./support/vouchers";

const approve = (page: Page) => page.getByRole("button", { name: "Approve the payment" }).click();
const kronor = (amount: number) => new RegExp(`SEK\\s${(amount / 100).toLocaleString("en")}$`);

async function holdTwo(shop: Shop) {
  const concert = await shop.concert();
  return shop.hold(concert.id, await shop.freeSeats(concert, 2));
}

test("a guest buys a voucher, and its PDF's code waits for the tickets that it pays for", async ({
  page,
  shop,
  browser,
}) => {
  await page.goto("/gift-certificates");
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Your amount").fill("5");
  await page.getByRole("button", { name: /^Add to basket/ }).click();
  await expect(page.getByRole("alert")).toContainText("Give an amount from");
  await page.getByLabel("Your amount").fill("9 000 kr");
  await page.getByLabel("A greeting").fill("Grattis, <b>Łucja</b>!");
  await expectSound(page);
  await page.getByRole("button", { name: /^Add to basket/ }).click();
  await expect(page.getByTestId("voucher-line")).toContainText("Grattis, <b>Łucja</b>!");
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await goToProvider(page);
  await approve(page);
  const [sheet] = await readPdf(browser, await download(page, "Download as PDF"));
  expect(sheet.text).toMatch(/9,000.*Grattis, <b>Łucja<\/b>!/s);

  await page.goto(scan(sheet.picture));
  await page.getByRole("button", { name: "Choose tickets" }).click();
  await expect(page).toHaveURL(/\/events$/);
  await holdTwo(shop);
  await page.goto("/basket");
  await page.getByRole("button", { name: /^Use gift voucher …/ }).click();
  await page.getByRole("button", { name: "Use the voucher" }).click();
  await expect(page.getByTestId("left-to-pay")).toHaveText(kronor(0));
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await continueTo(page, "review");
  await page.getByLabel("I accept the terms").check();
  await page.getByRole("button", { name: "Complete the booking" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a customer pays with credit, a voucher and a card, and sees the balance", async ({
    page,
    shop,
    rival,
  }) => {
    const code = await buyVoucher(rival, 60_00);
    const customer = await register(shop, `${randomUUID()}@example.com`);
    await logIn(page, "box-office");
    await shop.call("POST", `/staff/customers/${customer.id}/credit`, { id: randomUUID(), amount: 25_00 });
    const { total } = await holdTwo(shop);
    await page.goto("/basket");
    await tickSteadily(page.getByLabel("Use my account credit"), () =>
      expect(page.getByTestId("left-to-pay")).toHaveText(kronor(total - 25_00)),
    );
    await page.getByRole("button", { name: "Go to checkout" }).click();
    await continueTo(page, "payment");

    await page.getByRole("button", { name: "Use a gift voucher" }).click();
    await page.getByLabel("Voucher code").fill("ABCD-123456");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText("not recognised");
    await page.getByLabel("Voucher code").fill(` ${code.toLowerCase()} `);
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("paid")).toHaveText(kronor(85_00));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectSound(page);
    await page.goto("/basket");
    await page.getByTestId("ticket-line").first().getByRole("button").click();
    await expect(page.getByRole("alert")).toContainText("Remove the voucher");
    await page.goBack();
    await expect(page.getByRole("button", { name: /^Pay SEK/ })).toHaveText(kronor(total - 85_00));
    await page.getByRole("button", { name: /^Pay SEK/ }).click();
    await approve(page);
    await expect(page.getByTestId("ticket")).toHaveCount(2);
    await expect(page.getByTestId("voucher-deduction")).toContainText(code.slice(-4));

    await page.goto("/account/gift-voucher-balance");
    await page.getByLabel("Voucher code").fill(code);
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("voucher")).toContainText(/SEK\s0left of SEK\s60/);
    await expectSound(page);
  });
});

test("staff replace a lost voucher, take it at the counter and see what is owed", async ({ page, rival }) => {
  const lost = await buyVoucher(rival, 70_00);
  await logIn(page, "admin");
  await page.goto("/staff/gift-vouchers");
  await page.getByRole("searchbox").fill(lost.slice(-4));
  await page.getByRole("button", { name: `Gift voucher …${lost.slice(-4)}` }).click();
  await page.getByRole("button", { name: "Replace a lost voucher" }).click();
  await page.getByRole("button", { name: "Give it a new code" }).click();
  const [code] = (await page.getByText("The new code is").innerText()).match(/\w{4}-\w{9}/);
  await expectSound(page);

  await page.goto("/staff/reports?report=owed");
  await expect(page.getByRole("row").filter({ hasText: code.slice(-4) })).toContainText("70");

  await page.goto("/staff/sell");
  await page.getByLabel("Performance", { exact: true }).selectOption((await rival.concert()).id);
  await page.getByLabel("Seats", { exact: true }).fill("2");
  await page.getByRole("button", { name: "Add best available" }).click();
  await page.getByRole("button", { name: "Take a gift voucher" }).click();
  await page.getByLabel("Voucher code").fill(lost);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("No valid gift voucher");
  await page.getByLabel("Voucher code").fill(code);
  await page.keyboard.press("Enter");
  await expect(page.getByText(/pays SEK\s70/)).toBeVisible();
  await page.getByRole("button", { name: /^Confirm/ }).click();
  await page.getByRole("link", { name: "Open the order" }).click();
  await expect(page.getByRole("main")).toContainText(/Gift voucher.*SEK\s70/);
});
