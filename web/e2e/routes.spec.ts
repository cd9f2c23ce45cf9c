import { expect, type Page } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { currentStep, type Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test.use(PHONE);
test.setTimeout(300_000);

let errors: string[];
test.beforeEach(({ page }) => {
  errors = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${page.url()}: ${message.text()} ${message.location().url}`);
  });
});
test.afterEach(() => expect(errors).toEqual([]));

/** Opens each address afresh, as a bookmark or a mailed link would. */
async function walk(page: Page, routes: [path: string, content: RegExp][]) {
  for (const [path, content] of routes) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(page.getByRole("main")).toContainText(content);
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await expectSound(page);
    });
  }
}

async function dateOf(shop: Shop, event: string) {
  const { id } = (await shop.get(`/events/${event}`)).performances.at(-1);
  return { id, path: `/events/${event}/${id}` };
}

async function packageIds(shop: Shop) {
  const { items } = await shop.get("/packages");
  const names = ["Voices", "The Grand Series", "Pick Three", "Your Own Season", "Double Bill"];
  return names.map((name) => items.find((offer) => offer.name === name).id);
}

test("every public address shows its content to a guest", async ({ page, shop }) => {
  const { id, path } = await dateOf(shop, "the-planets");
  const priority = await dateOf(shop, "mahlers-resurrection");
  const queued = await dateOf(shop, "two-pianos");
  const [set, series, flex, season, double] = await packageIds(shop);
  await walk(page, [
    ["/", /The Planets/],
    ["/events/", /\d+ concerts/],
    ["/events/the-planets", /Holst/],
    [path, /seats? free|free seats?/],
    [`${path}/syos`, /free/],
    [`${path}/syos/parkett`, /free/],
    [`${path}/price-selection`, /We find the best seats/],
    [`${priority.path}/priority`, /Priority booking/],
    [`${priority.path}/priority-unavailable`, /[Pp]riority/],
    [`/smart/book/${queued.id}`, /Two Pianos/],
    ["/programmes/schools", /code/],
    ["/packages", /Voices.*Double Bill/],
    ["/listings-packages", /Voices.*Double Bill/],
    [`/packages/${set}`, /Voices.*3 concerts from/],
    [`/packages/${set}/price-selection`, /Band E.*Forty Voices/],
    [`/packages/${set}/syos/parkett`, /free on every date/],
    [`/package-builder/${flex}`, /Pick Three.*Choose 3 concerts/],
    [`/flex-package-builder/${flex}`, /Pick Three.*Choose 3 concerts/],
    [`/package-builder/${double}`, /Voices.*Choose 2 packages/],
    [`/super-package-builder/${double}`, /Voices.*Choose 2 packages/],
    ["/subscriptions/flex", /Your Own Season/],
    [`/subscriptions/flex/${season}`, /Choose 5 concerts/],
    [`/subscriptions/fixed-series/${series}`, /6 concerts from/],
    [`/subscriptions/fixed-series/${series}/choose-dates`, /Choose dates.*Boléro/],
    [`/subscriptions/fixed-series/${series}/choose-prices`, /Band E.*Boléro/],
    [`/subscriptions/fixed-series/${series}/syos`, /free/],
    ["/ticket-subscriptions", /SEK/],
    ["/contributions", /fund/i],
    ["/contributions/memberships", /Friend/],
    ["/contributions/memberships/8", /Friend.*SEK/],
    ["/gift-vouchers", /200.*1,500/],
    ["/gift-certificates", /200.*1,500/],
    ["/redeem-gift-voucher", /Voucher code/],
    ["/merchandise", /SEK/],
    ["/aux/parking", /The Planets/],
    [`/aux/tour/${id}`, /The Planets/],
    ["/login", /Email/],
    ["/register", /First name.*Postal code/],
    ["/reset-password", /Email/],
    ["/authentication", /Log in/],
    ["/basket", /Your basket is empty/],
    ["/checkout", /Your basket is empty/],
    [`/smart/add-to-cart/events/the-planets/${id}?quantity=2`, /The Planets/],
    ["/smart/add-to-cart/donations/115?amount=200", /The Concert Hall Fund.*200/],
    ["/smart/add-to-cart/memberships/8", /Friend/],
    ["/nowhere", /This page could not be found/],
  ]);
});

test("every step of the checkout, and every address of an order and an account, shows a customer's own", async ({
  page,
  shop,
}) => {
  await register(shop, "walker@example.com");
  await shop.call("POST", "/account/household/members", { firstName: "Lo", lastName: "Öberg" });
  const concert = await shop.concert();
  const [, series] = await packageIds(shop);
  const { concerts } = await shop.get(`/packages/${series}`);
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await shop.call("PUT", `/basket/packages/${series}/best-seats`, {
    dates: concerts.map(({ dates }) => ({ performanceId: dates.at(-1).performanceId, band: "E" })),
    tickets: [{ priceTypeId: "60", quantity: 1 }],
  });
  await shop.call("POST", "/basket/donations", { amount: 150_00 });
  await walk(page, [
    ["/checkout/basket", /The Planets.*The Grand Series/],
    [`/food-and-drink/${concert.id}`, /The Planets/],
    [`/food-and-drink/${concert.id}/1`, /The Planets/],
    [`/food-and-drink/the-planets/${concert.id}`, /The Planets/],
  ]);

  const steps: string[] = [];
  await page.goto("/checkout/payment");
  for (let step = await currentStep(page); ; step = await currentStep(page)) {
    steps.push(step);
    await expect(page).toHaveURL(`/checkout/${step}`);
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expectSound(page);
    if (step === "payment") break;
    if (step === "review") await page.getByLabel("I accept the terms").check();
    await page.getByRole("button", { name: "Continue", exact: true }).click();
    await expect(page.locator(`[data-step="${step}"]`)).toHaveCount(0);
  }
  expect(steps.join(" ")).toBe(
    "delivery household add-ons memberships upsells booking-protect gift-aid billing additional-details review payment",
  );
  await walk(page, [
    ["/checkout/account", /Review my booking/],
    ["/checkout/contact-preferences", /Review my booking/],
    ["/checkout/summary", /Review my booking/],
    ["/checkout/billing-address", /Postal code/],
  ]);

  await shop.call("POST", "/basket/memberships", { levelId: "8" });
  const start = async () =>
    shop.call("POST", "/checkout", { acceptTerms: true, expectedTotal: (await shop.basket()).total });
  const declined = await start();
  await shop.request.post(declined.paymentUrl, { data: { outcome: "declined" } });
  await walk(page, [[`/order/failed?order=${declined.orderToken}`, /declined/]]);
  const { orderToken, paymentUrl } = await start();
  await shop.request.post(paymentUrl, { data: { outcome: "paid" } });
  await walk(page, [[`/order/verify?order=${orderToken}`, /Thank you.*The Planets/]]);
  const [{ number }] = (await shop.get(`/orders/${orderToken}/tickets`)).items;
  const share = await shop.call("POST", "/shared-tickets", { number });
  const form = await dateOf(shop, "carnival-of-the-animals");
  const ballot = await dateOf(shop, "bluebeards-castle");

  await walk(page, [
    [`/order/confirmed?order=${orderToken}`, /Thank you.*The Planets/],
    [`/order/add-ons?order=${orderToken}`, /The Planets/],
    [`/tickets?order=${orderToken}`, /The Planets/],
    ["/your-tickets", /The Planets/],
    [`/shared-tickets?share=${share.token}`, /The Planets/],
    ["/subscription-card", /The Grand Series.*98\d{18}/],
    [`${form.path}/form`, /The Carnival of the Animals/],
    [`${ballot.path}/register/first-choice`, /Bluebeard/],
    [`${ballot.path}/register/alternative-choices`, /Bluebeard/],
    [`${ballot.path}/register/dress-rehearsal`, /Bluebeard/],
    ["/gift-vouchers/balance", /Voucher code/],
    ["/gift-certificates/balance", /Voucher code/],
    ["/account", /Åsa/],
    ["/account/your-profile", /Åsa/],
    ["/account/your-orders", /The Planets/],
    ["/account/your-orders/magasinet", /Magasinet/],
    ["/account/your-details", /walker@example.com/],
    ["/account/your-details?screen=paymentCards", /no saved/i],
    ["/account/addresses", /Storgatan 1/],
    ["/account/account-credit", /You have no account credit/],
    ["/account/contact-preferences", /I am interested in/],
    ["/account/culture-survey", /\?/],
    ["/account/gift-voucher-balance", /Voucher code/],
    ["/account/giving-history", /SEK\s150/],
    ["/account/gift-aid", /25p per £1/],
    ["/account/update-password", /Current password/],
    ["/account/your-ticket-subscriptions", /no ticket subscription/i],
    ["/account/subscriptions", /The Grand Series.*Boléro/],
    ["/account/memberships", /Friend/],
    ["/account/ballots", /no ballot|not entered/i],
    ["/account/print-at-home-tickets", /The Planets/],
    ["/account/access", /code/],
    ["/account/household", /Lo Öberg/],
    ["/account/your-data", /Erase|Delete/],
    ["/account/custom/your-visit", /Påhittade gatan 1/],
    ["/account/custom/your-visit/good-to-know", /The doors open/],
    ["/account/payment-cards", /no saved/i],
  ]);

  for (const [answer, content] of [
    ["Refuse", /not set up|could not/i],
    ["Approve the mandate", /The next payment for Friend/],
  ] as const) {
    await page.goto("/account/memberships");
    await page.getByRole("switch", { name: "Renew automatically" }).click();
    await page.getByRole("button", { name: "Agree and set up" }).click();
    await page.getByRole("button", { name: answer }).click();
    await expect(page).toHaveURL(/\/order\/direct-debits\/(failed|confirmed)/);
    await walk(page, [[`/order/direct-debits/verify${new URL(page.url()).search}`, content]]);
  }

  await logIn(page, "box-office");
  await walk(page, [["/smart/customer/search?q=walker", /walker@example.com/]]);
});

test("a closed shop shows its notice, and the staff's link leads past it", async ({ page, ownDemo }) => {
  const { url } = await ownDemo.start();
  await logIn(page, "admin", url);
  await page.goto(`${url}/staff/maintenance`);
  await page.getByRole("button", { name: "Close the shop now…" }).click();
  await page.getByRole("button", { name: "Close the shop", exact: true }).click();
  await expect(page.getByText("The shop is closed until you open it.")).toBeVisible();
  await expect
    .poll(async () => (await page.request.get(`${url}/api/v1/venue`)).json())
    .toHaveProperty("closure");
  await walk(page, [
    [`${url}/maintenance`, /Closed for maintenance/],
    [await page.getByLabel("Secret link").inputValue(), /The Planets/],
  ]);
});
