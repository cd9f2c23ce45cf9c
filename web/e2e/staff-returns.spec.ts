import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { mailTo } from "./support/inbox";
import { FREE, Shop, SOLD } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test("a clerk moves one ticket and returns the other, and the buyer's page says so", async ({
  page,
  otherPage,
  shop,
  rival,
}) => {
  const concert = await rival.concert();
  const seats = await rival.freeSeats(concert, 2);
  const { orderToken, orderUrl } = await rival.buy(concert.id, seats);
  const { number } = await rival.get(`/orders/${orderToken}`);
  await logIn(page, "box-office");
  await page.goto(`/staff/orders/${await idOf(shop, number)}`);

  await page.getByRole("button", { name: "Move tickets" }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("group", { name: "Tickets" }).getByRole("checkbox").nth(1).check();
  await sheet.getByLabel("Keep the old prices").check();
  const hall = new Hall(page, concert, "staff-map");
  const [wanted] = await rival.freeSeats(concert, 1, await hall.inView());
  await expect(sheet.getByText("In this order")).toBeVisible();
  // Seats this small are zoomed in on by the first click, and chosen by the second.
  const { scale } = await hall.camera();
  await hall.click(wanted);
  await expect.poll(async () => (await hall.camera()).scale).toBeGreaterThan(scale);
  await hall.click(wanted);
  await expect(sheet.getByText("Old tickets, with fees")).toBeVisible();
  await expectSound(page);
  await sheet.getByRole("button", { name: "Move 1 ticket" }).click();
  await expect(page.getByText("The tickets are moved.")).toBeVisible();

  await page.getByRole("button", { name: "Return tickets" }).click();
  await sheet.getByLabel("Pay back fees too").check();
  await expect(sheet.getByText("Fees", { exact: true })).toBeVisible();
  await expectSound(page);
  await sheet.getByRole("button", { name: /^Return 1 ticket for/ }).click();
  await expect(page.getByText("Refunded through the payment provider")).toBeVisible();
  await expectSound(page);
  const states = await rival.states(concert.id);
  expect([...seats, wanted].map((seat) => states[seat])).toEqual([FREE, FREE, SOLD]);

  await otherPage.goto(orderUrl);
  await expect(otherPage.getByRole("heading", { name: "This order has no tickets left" })).toBeVisible();
  await expect(otherPage.getByRole("heading", { name: "Returned tickets" })).toBeVisible();
  await expectSound(otherPage);
});

async function idOf(staff: Shop, number: string): Promise<string> {
  return (await staff.get(`/staff/box-office/search?q=${number}`)).orders[0].id;
}

test("an admin cancels a concert, sees whom it did not reach, and pays out the cash", async ({
  page,
  ownDemo,
}) => {
  await ownDemo.start();
  const shop = new Shop(page.request, ownDemo.url);
  const concert = await shop.concert();
  await shop.buy(concert.id, await shop.freeSeats(concert, 1));
  await logIn(page, "admin", ownDemo.url);
  const [id, [seat]] = [crypto.randomUUID(), await shop.freeSeats(concert, 1)];
  const tickets = [{ performanceId: concert.id, seat }];
  const { total } = await shop.call("PUT", `/staff/box-office/holds/${id}`, { tickets });
  await shop.call("POST", "/staff/orders", {
    id,
    tickets,
    name: "Ingrid Påhittad",
    expectedTotal: total,
    payment: { method: "cash" },
  });

  await page.goto(`${ownDemo.url}/staff/performances/${concert.id}/holders`);
  await page.getByRole("radio", { name: "Cancel" }).check();
  await page.getByLabel("Words of your own").fill("The soloist is ill.");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByRole("region", { name: "The mail" })).toContainText("The soloist is ill.");
  await expect(page.getByRole("dialog")).toContainText("1 order was paid at the counter.");
  await expectSound(page);
  await page.getByRole("button", { name: "Cancel and refund everyone" }).click();

  await expect(page.getByText("Some left for you")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("region", { name: "Cancellation" })).toContainText("Ingrid Påhittad");
  expect((await mailTo(shop, "buyer@example.com", 2)).subject).toMatch(/^Cancelled: /);
  await expectSound(page);

  await page.getByRole("link", { name: "Go to Needs attention" }).click();
  await page.getByRole("button", { name: "Pay out" }).click();
  await expectSound(page);
  await page.getByRole("button", { name: /^Book .* as paid out/ }).click();
  await expect(page.getByRole("heading", { name: "Nothing needs attention" })).toBeVisible();
  await ownDemo.run("audit");
});
