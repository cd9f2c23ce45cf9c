import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { continueTo, FREE, type Shop, SOLD } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

/** A concert far enough ahead to be reserved and returned, and two of its seats. */
async function seatsAhead(shop: Shop) {
  const concert = await shop.concert(({ startsAt }) => Date.parse(startsAt) > Date.now() + 5 * 86_400_000);
  const seats = await shop.freeSeats(concert, 2);
  const states = async () => {
    const all = await shop.states(concert.id);
    return seats.map((seat) => all[seat]);
  };
  return { id: concert.id, seats, states };
}

async function openAsStaff(page, url: string, number: string) {
  await logIn(page, "box-office", url);
  const found = await page.request.get(`${url}/api/v1/staff/box-office/search?q=${number}`);
  await page.goto(`${url}/staff/orders/${(await found.json()).orders[0].id}`);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a customer pays later, finds the order locked, and then takes it back into the basket", async ({
    page,
    otherPage,
    shop,
  }) => {
    await register(shop, "later@parkett.example");
    const { id, seats, states } = await seatsAhead(shop);
    await shop.hold(id, seats);
    await page.goto("/checkout/basket");
    await page.getByRole("button", { name: "Pay later" }).click();
    await expect(page.getByRole("dialog")).toContainText("We keep your seats until");
    await page.getByRole("button", { name: "Reserve", exact: true }).click();
    await expect(page.getByTestId("order")).toContainText("Held until");
    await expectSound(page);

    const [{ number, token }] = (await shop.get("/account/orders?group=reserved")).items;
    await openAsStaff(otherPage, shop.url, number);
    await otherPage.getByRole("button", { name: "Lock", exact: true }).click();
    await expect(otherPage.getByText("The reservation is locked.")).toBeVisible();
    await page.getByRole("button", { name: "Add to basket" }).click();
    await expect(page.getByRole("alert")).toContainText("Please call the box office on 08-465 004 00.");
    await otherPage.getByRole("button", { name: "Unlock" }).click();
    await expect(otherPage.getByText("The reservation is unlocked.")).toBeVisible();

    await page.getByRole("button", { name: "Add to basket" }).click();
    await expect(page.getByText(`This is your reservation ${number}.`)).toBeVisible();
    await expectSound(page);
    expect(await states()).toEqual([SOLD, SOLD]);
    await shop.buy(id, seats);
    await page.goto(`/order/pay?order=${token}`);
    await expect(page.getByRole("heading", { name: "The reservation has become a new order" })).toBeVisible();
  });

  test("a limit that stops a reservation is worded, though the checkout was never opened", async ({
    page,
    shop,
    demo,
  }) => {
    await register(shop, "limited@parkett.example");
    const { id, seats } = await seatsAhead(shop);
    await shop.hold(id, seats);
    await demo.sql("INSERT INTO ticket_limits (performance_id, most) VALUES ($1, 1)", id);
    try {
      await page.goto("/checkout/basket");
      await page.getByRole("button", { name: "Pay later" }).click();
      await page.getByRole("button", { name: "Reserve", exact: true }).click();
      await expect(page.getByRole("alert")).toContainText("maximum number of tickets");
    } finally {
      await demo.sql("DELETE FROM ticket_limits WHERE performance_id = $1 AND price_type_id IS NULL", id);
    }
  });

  test("a customer returns a ticket, cancels the rest, and sees the credit", async ({ page, shop }) => {
    await register(shop, "returner@parkett.example");
    const { id, seats, states } = await seatsAhead(shop);
    const { orderUrl, orderToken } = await shop.buy(id, seats);
    await page.goto(orderUrl);
    await page.getByRole("button", { name: "Return some tickets" }).click();
    const sheet = page.getByRole("dialog");
    await sheet.getByRole("checkbox").first().check();
    await expect(sheet.getByTestId("coming-back")).toContainText("Booking fees");
    await expectSound(page);
    await sheet.getByRole("button", { name: /^Return for/ }).click();
    await expect(page.getByRole("heading", { name: "Returned tickets" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Return some tickets" })).toHaveCount(0);
    expect(await states()).toEqual([FREE, SOLD]);

    await page.getByRole("button", { name: "Cancel the order" }).click();
    await sheet.getByRole("button", { name: /^Return for/ }).click();
    await expect(page.getByRole("heading", { name: "This order has no tickets left" })).toBeVisible();
    await page.getByRole("link", { name: "Show your credit" }).click();
    const { total } = await shop.get(`/orders/${orderToken}`);
    await expect(page.getByTestId("credit-balance")).toContainText((total / 100).toLocaleString("en"));
    await expect(page.getByText("From a return")).toHaveCount(2);
    await expectSound(page);
  });
});

test("a guest protects a ticket, and a clerk settles the claim", async ({ page, shop }) => {
  const { id, seats, states } = await seatsAhead(shop);
  const { total } = await shop.hold(id, seats);
  await page.goto("/checkout/account");
  await continueTo(page, "booking-protect");
  await page.getByRole("button", { name: "Protect all tickets" }).click();
  await expect.poll(async () => (await shop.basket()).total).toBe(total + 70_00);
  await page.getByRole("checkbox").last().uncheck();
  await expect.poll(async () => (await shop.basket()).total).toBe(total + 35_00);
  await expectSound(page);

  const { orderUrl, orderToken } = await shop.buy(id, seats);
  await page.goto(orderUrl);
  await expect(page.getByText("To claim on your refund protection")).toBeVisible();
  await openAsStaff(page, shop.url, (await shop.get(`/orders/${orderToken}`)).number);
  await page.getByRole("button", { name: "Settle a protection claim" }).click();
  const payBack = page.getByRole("dialog").getByRole("button", { name: /^Pay back/ });
  await expect(payBack).toBeVisible();
  await expectSound(page);
  await payBack.click();
  await expect(page.getByText("1 ticket paid back by refund protection")).toBeVisible();
  expect((await states()).sort()).toEqual([FREE, SOLD]);
});
