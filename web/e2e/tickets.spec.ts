import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { mailTo } from "./support/inbox";
import { download, readPdf, scan } from "./support/pdf";
import type { Shop } from "./support/shop";
import { expectSound } from "./support/sound";

async function buy(shop: Shop, count: number, name: string, email: string, chosen?) {
  const concert = chosen ?? (await shop.concert());
  const { total } = await shop.hold(concert.id, await shop.freeSeats(concert, count));
  const order = await shop.call("POST", "/checkout", {
    name,
    email,
    acceptTerms: true,
    expectedTotal: total,
  });
  expect((await shop.request.post(order.paymentUrl, { data: { outcome: "paid" } })).ok()).toBe(true);
  const { items } = await shop.get(`/orders/${order.orderToken}/documents`);
  return { token: order.orderToken, numbers: items.map((ticket) => ticket.number) };
}

const scanScreen = async (page: Page) => scan(PNG.sync.read(await page.screenshot()));

test("the codes in the rendered PDFs scan, in both layouts", async ({ page, rival, browser }) => {
  const { token, numbers } = await buy(rival, 5, "Test Buyer", "pdf@example.com");
  await page.goto(`/tickets?order=${token}`);

  const single = await readPdf(browser, await download(page, "Tickets, one a page"));
  expect(single.map(({ picture }) => scan(picture))).toEqual(numbers);

  const compact = await readPdf(browser, await download(page, "Tickets, several a page"));
  const band = (at: number) => [(31 + 58 * at) / 297, (31 + 58 * (at + 1)) / 297] as const;
  expect(compact).toHaveLength(2);
  expect(numbers.map((_, at) => scan(compact[at >> 2].picture, ...band(at % 4)))).toEqual(numbers);
});

for (const [name, printed] of [
  ["Åsa Łącka Nguyễn Ποσειδών Щедрин", "Åsa Łącka Nguyễn Ποσειδών Щедрин"],
  ["山田 Taro محمد 🎻", "Taro"],
  ["<b>x</b> =1+1", "<b>x</b> =1+1"],
]) {
  test(`the name ${name} leaves a valid ticket and no broken glyph`, async ({ page, rival, browser }) => {
    const { token, numbers } = await buy(rival, 1, name, "names@example.com");
    await page.goto(`/tickets?order=${token}`);
    const [ticket] = await readPdf(browser, await download(page, "Ticket to print"));
    const [receipt] = await readPdf(browser, await download(page, /^Receipt R-/));
    for (const { text, broken } of [ticket, receipt]) {
      expect(text.split("\n")).toContain(printed);
      expect(broken).toEqual([]);
    }
    expect(scan(ticket.picture)).toBe(numbers[0]);
  });
}

test.describe("on a phone in New York", () => {
  test.use({ ...PHONE, timezoneId: "America/New_York" });

  test("the mailed link shows one ticket at a time without a login, also offline", async ({
    page,
    rival,
  }) => {
    const { numbers } = await buy(rival, 2, "Test Buyer", "door@example.com");
    await page.goto((await mailTo(rival, "door@example.com")).links[0]);

    await expect(page.getByText("Ticket 1 of 2")).toBeInViewport();
    expect((await page.getByRole("img", { name: "QR code" }).boundingBox()).width).toBeGreaterThan(300);
    expect(await scanScreen(page)).toBe(numbers[0]);
    await expect(page.getByRole("link", { name: /Wallet/ })).toHaveCount(0);
    await expectSound(page);

    await page.context().setOffline(true);
    await page.getByRole("button", { name: "Next ticket" }).click();
    await expect(page.getByText("Ticket 2 of 2")).toBeVisible();
    expect(await scanScreen(page)).toBe(numbers[1]);
    await page.context().setOffline(false);
  });

  test("19:30 is 19:30 on both sides of summer time", async ({ page, rival, demo, browser }) => {
    const concert = await rival.concert();
    const { token } = await buy(rival, 1, "Test Buyer", "zone@example.com", concert);
    const moveTo = (instant: string) =>
      demo.sql("UPDATE performances SET starts_at = $1 WHERE id = $2", instant, concert.id);
    try {
      for (const [instant, day, stamp] of [
        ["2055-03-27T18:30:00Z", "27 March 2055", "20550327T183000Z"],
        ["2055-03-28T17:30:00Z", "28 March 2055", "20550328T173000Z"],
      ]) {
        await moveTo(instant);
        await page.goto(`/tickets?order=${token}`);
        await expect(page.getByTestId("ticket")).toContainText(new RegExp(`${day}.*19:30`));
        const [{ text }] = await readPdf(browser, await download(page, "Ticket to print"));
        expect(text).toContain(`${day} at 19:30`);
        expect(String(await download(page, "Add to calendar"))).toContain(`DTSTART:${stamp}`);
      }
    } finally {
      await moveTo(concert.startsAt);
    }
  });

  test("a shared ticket works until its owner withdraws it", async ({ page, shop, otherPage }) => {
    await register(shop, "sharer@example.com");
    const { token, numbers } = await buy(shop, 2, "Åsa Öberg", "sharer@example.com");
    await page.goto("/your-tickets");
    await page
      .getByRole("button", { name: /^Share: / })
      .first()
      .click();
    const link = await page.getByLabel("Anyone with this link").inputValue();
    await page.getByRole("button", { name: "Copy the link" }).click();
    await expect(page.getByText(/^Copied$|^The link is selected/)).toBeVisible();
    await expectSound(page);

    await otherPage.goto(link);
    await expect(otherPage.getByTestId("ticket-number")).toHaveText(numbers[0]);
    expect(await otherPage.content()).not.toContain(token);
    await expectSound(otherPage);

    await page.goto("/shared-tickets");
    await page.getByRole("button", { name: /^Withdraw: / }).click();
    await expectSound(page);
    await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
    await expect(page.getByText("The link is withdrawn")).toBeVisible();
    await page.getByRole("link", { name: "Show at the door" }).click();
    await expect(page.getByTestId("ticket-number")).toHaveText(/^99\d{18}$/);
    expect(numbers).not.toContain(await scanScreen(page));

    await otherPage.reload();
    await expect(otherPage.getByText("owner has withdrawn this link")).toBeVisible();
    await expectSound(otherPage);
  });
});

test("a guest sees this session's tickets, and a wrong link says so", async ({ page, shop }) => {
  await page.goto("/tickets");
  await expect(page.getByText("You have no upcoming tickets")).toBeVisible();
  await expectSound(page);
  const { token, numbers } = await buy(shop, 1, "Test Buyer", "guest-tickets@example.com");
  await page.reload();
  await expect(page.getByRole("link", { name: "Show at the door" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Share/ })).toHaveCount(0);

  await page.goto(`/tickets?order=%20${token.toLowerCase()}%20`);
  await expect(page.getByTestId("ticket-number")).toHaveText(numbers[0]);
  for (const address of ["/tickets?order=WRONG", "/shared-tickets?share=WRONG"]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: "The tickets cannot be shown" })).toBeVisible();
    await expectSound(page);
  }
});

test("a customer prints tickets from the account", async ({ page, shop, browser }) => {
  await register(shop, "printer@example.com");
  const { numbers } = await buy(shop, 1, "Åsa Öberg", "printer@example.com");
  await page.goto("/account/print-at-home-tickets");
  const [{ picture }] = await readPdf(browser, await download(page, "Ticket to print"));
  expect(scan(picture)).toBe(numbers[0]);
  await expectSound(page);
});

test("the demo's inbox shows a mail as text, with its files and a link that works", async ({
  page,
  rival,
}) => {
  await buy(rival, 1, "<b>x</b> =1+1", "inbox@example.com");
  await page.goto("/inbox");
  await page.getByRole("link", { name: /is confirmed.*inbox@example.com/ }).click();
  const mail = page.frameLocator("iframe");
  await expect(mail.getByText("Hello <b>x</b> =1+1,")).toBeVisible();
  expect(String(await download(page, /^receipt-R-/))).toMatch(/^%PDF/);
  await page.getByRole("button", { name: "Show as plain text" }).click();
  await expect(page.getByText("Hello <b>x</b> =1+1,")).toBeVisible();
  await expectSound(page);
  await page.getByRole("button", { name: "Show as HTML" }).click();
  await mail.getByRole("link", { name: "Show the ticket" }).click();
  await expect(page.getByTestId("ticket-number")).toBeVisible();
});

test("where the API has no inbox, there is no such page", async ({ page }) => {
  await page.route("**/api/v1/inbox", (route) => route.fulfill({ status: 404, json: { code: "not_found" } }));
  await page.goto("/inbox");
  await expect(page.getByText("This page could not be found")).toBeVisible();
});
