import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { FREE } from "./support/shop";
import { expectSound } from "./support/sound";

const TIME_LEFT = "UPDATE baskets SET held_until = now() + $2::interval WHERE id = $1";

test("price types, the fee, the total and VAT follow each other", async ({ page, shop }) => {
  const concert = await shop.concert();
  const best = (seat: number) => concert.plan.seats[seat].band === 0;
  await shop.hold(concert.id, await shop.freeSeats(concert, 2, best));
  await page.goto("/basket");
  await expect(page).toHaveURL(/\/checkout\/basket$/);
  // 2 × 695 and 2 × 10; the VAT is 6/106 of it.
  await expect(page.getByRole("main")).toContainText(
    "Booking fee, 2 × SEK 10SEK 20TotalSEK 1,410of which VAT 6%SEK 79.81",
  );

  await page
    .getByLabel(/^Price type/)
    .first()
    .selectOption({ label: "Under 26, SEK\u00a0350" });
  await expect(page.getByTestId("total")).toHaveText("SEK 1,065");
  await page
    .getByRole("button", { name: /^Remove/ })
    .last()
    .click();
  await expect(page.getByTestId("total")).toHaveText("SEK 360");

  await page.getByRole("button", { name: "Empty the basket" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Empty the basket" }).click();
  await expect(page.getByRole("heading", { name: "Your basket is empty" })).toBeVisible();
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
});

for (const minutes of [10, -10]) {
  test(`the countdown is right on a device whose clock is ${minutes} minutes off`, async ({
    page,
    demo,
    shop,
  }) => {
    const concert = await shop.concert();
    const { id } = await shop.hold(concert.id, await shop.freeSeats(concert, 1));
    await demo.sql(TIME_LEFT, id, "7 minutes 59 seconds");
    await page.clock.install({ time: Date.now() + minutes * 60_000 });
    await page.goto("/checkout/basket");
    await expect(page.getByRole("main").getByRole("timer")).toHaveText(/^7:\d\d$/);
  });
}

test("every tab is warned, extends twice together, and is told of the expiry", async ({
  page,
  context,
  demo,
  shop,
}) => {
  const concert = await shop.concert();
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    const connected = tab
      .waitForEvent("websocket")
      .then((socket) =>
        socket.waitForEvent("framereceived", ({ payload }) => String(payload).startsWith("40")),
      );
    await tab.goto("/events");
    await connected;
  }
  // An empty basket is not polled, so only the socket can tell the tabs of this.
  const seats = await shop.freeSeats(concert, 1);
  const { id } = await shop.hold(concert.id, seats);
  for (const tab of tabs) await expect(tab.getByRole("timer")).toHaveText(/^1[45]:\d\d$/);

  for (const answering of tabs) {
    await demo.sql(TIME_LEFT, id, "119 seconds");
    for (const tab of tabs)
      await expect(tab.getByRole("alertdialog")).toContainText("Your time is nearly up");
    await answering.getByRole("button", { name: "Give me 5 more minutes" }).click();
    for (const tab of tabs) {
      await expect(tab.getByRole("alertdialog")).toHaveCount(0);
      await expect(tab.getByRole("timer")).toHaveText(/^6:\d\d$/);
    }
  }

  await demo.sql(TIME_LEFT, id, "119 seconds");
  await expect(page.getByRole("alertdialog")).toContainText("We cannot hold your seats any longer");
  await expect(page.getByRole("button", { name: /more minutes/ })).toHaveCount(0);
  await expectSound(page);

  await demo.sql(TIME_LEFT, id, "0 seconds");
  for (const tab of tabs) {
    await expect(tab.getByRole("alertdialog")).toContainText("the payment deadline of 15 minutes was missed");
    await tab.getByRole("button", { name: "OK" }).click();
    await expect(tab.getByRole("timer")).toHaveCount(0);
  }
  await expect.poll(async () => (await shop.states(concert.id))[seats[0]]).toBe(FREE);
});

test("a basket that the server no longer knows gives the error modal, and shopping goes on", async ({
  page,
  context,
  shop,
}) => {
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/checkout/basket");
  await expect(page.getByTestId("ticket-line")).toHaveCount(2);

  await context.clearCookies();
  await page.reload();
  await expect(page.getByRole("alertdialog")).toContainText("We lost track of your basket");
  await page.getByRole("button", { name: "OK" }).click();

  await shop.hold(concert.id, await shop.freeSeats(concert, 1));
  await expect(page.getByTestId("ticket-line")).toHaveCount(1);
});
