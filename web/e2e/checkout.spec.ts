import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { continueTo, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";

test.beforeEach(async ({ page, shop }) => {
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/checkout/review");
});

test("a step cannot be skipped, and its error stands beside its field and empties nothing", async ({
  page,
}) => {
  await expect(page).toHaveURL(/checkout\/account$/);
  const [name, email] = [
    page.getByLabel("Name", { exact: true }),
    page.getByLabel("Email address for the tickets"),
  ];
  const go = page.getByRole("button", { name: "Continue as a guest" });
  await go.click();
  await expect(name).toHaveAccessibleDescription("Name is required");
  await name.fill("Åsa Öberg");
  await email.fill("asa@example,com");
  await go.click();
  await expect(email).toHaveAccessibleDescription("The email address may be typed wrong");
  await expect(email).toBeFocused();
  await expectSound(page);
  await page.reload();
  await expect(name).toHaveValue("Åsa Öberg");

  await continueTo(page, "review");
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByLabel("I accept")).toHaveAccessibleDescription(
    "Please accept the terms and conditions",
  );
  await expectSound(page);
});

test("post, notes and answers reach the review, can be changed there, and stand on the order", async ({
  page,
  shop,
}) => {
  await shop.call("DELETE", "/basket");
  const concert = await shop.concert(({ startsAt }) => Date.parse(startsAt) > Date.now() + 9 * 86_400_000);
  const { total } = await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/basket/delivery");
  await continueTo(page, "delivery");
  await page.getByLabel("By post").check();
  const go = page.getByRole("button", { name: "Continue" });
  await go.click();
  await expect(page.getByLabel("Street address")).toBeFocused();
  await expectSound(page);
  await page.getByLabel("Street address").fill("Storgatan 1");
  await page.getByLabel("Postal code").fill("11351");
  await page.getByLabel("City").fill("Stockholm");
  await continueTo(page, "additional-details");

  await page.getByLabel("A friend").check();
  await page.getByLabel("Access needs").fill("<i>Hörslinga</i> 👩‍👩‍👧");
  await expect(page.getByLabel("Access needs")).toHaveAccessibleDescription("482 characters left");
  await expectSound(page);
  await go.click();
  const facts = page.getByTestId("order-facts");
  await expect(facts).toContainText(/By post.*113 51.*A friend.*<i>Hörslinga<\/i>/s);
  await expect(page.getByTestId("total")).toHaveText(`SEK ${(total / 100 + 49).toLocaleString("en-GB")}`);

  await page.getByRole("link", { name: "Change: Delivery" }).click();
  await page.getByLabel("Collect at the box office").check();
  await go.click();
  await expect(page).toHaveURL(/checkout\/review$/);
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(facts).toContainText(/Collect at the box office.*A friend/s);
  await expect(page.getByTestId("total")).toHaveText(`SEK ${(total / 100).toLocaleString("en-GB")}`);
  await page.goto("/checkout/summary");
  await expect(page).toHaveURL(/order\/confirmed/);
});

test("a limit is explained before the payment", async ({ page, shop }) => {
  await register(shop, "limited@example.com");
  const concert = await shop.concert();
  await shop.call("POST", "/basket/best-seats", {
    performanceId: concert.id,
    tickets: [{ priceTypeId: "62", quantity: 5 }],
  });
  await page.goto("/checkout/delivery");
  await expect(page.getByRole("alert")).toContainText(
    "The Planets, Under 26: at most 4, previously purchased 0.",
  );
});

test("a declined and a cancelled payment lead back to checkout, with the seats and the time", async ({
  page,
  shop,
}) => {
  const before = await shop.basket();
  for (const [button, notice] of [
    ["Decline the card", "The card was declined"],
    ["Cancel and go back", "The payment was cancelled"],
  ]) {
    await goToProvider(page);
    await page.getByRole("button", { name: button }).click();
    await expect(page.getByRole("alert")).toContainText(notice);
    await expect(page).toHaveURL(/checkout\/payment/);
    expect(await shop.heldSeats()).toHaveLength(2);
  }
  expect((await shop.basket()).heldUntil).toBe(before.heldUntil);

  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(2);
});

test("the order's link works in a browser without the cookie, and a name stays text", async ({
  page,
  otherPage,
}) => {
  await goToProvider(page, "<b>Łukasz</b> =1+1");
  await otherPage.goto(page.url());
  await otherPage.getByRole("button", { name: "Approve the payment" }).click();
  await expect(otherPage.getByTestId("ticket")).toHaveCount(2);
  await expect(otherPage.getByText("<b>Łukasz</b> =1+1")).toBeVisible();

  await page.goto("/basket");
  await page.getByRole("link", { name: /^Tickets in order \d+/ }).click();
  await expect(page).toHaveURL(otherPage.url());
});

test("after the basket has changed, the old payment page can no longer be paid", async ({ page, shop }) => {
  await goToProvider(page);
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByRole("alert")).toContainText("can no longer be paid");
  await page.getByRole("link", { name: "Back to the shop" }).click();
  await expect(page).toHaveURL(/checkout\/payment/);
  await expect(page.getByTestId("total")).toHaveText(
    `SEK ${((await shop.basket()).total / 100).toLocaleString("en-GB")}`,
  );
  expect(await shop.heldSeats()).toHaveLength(4);
});

test("a total that changes behind the buyer's back is shown before it is charged", async ({
  page,
  demo,
  shop,
}) => {
  const setFee = (fee: number) =>
    demo.sql("UPDATE installation SET settings = settings || $1", { bookingFee: fee });
  await continueTo(page, "payment");
  const shown = await shop.basket();
  await page.route("**/api/v1/basket", (route) => route.fulfill({ json: shown }));
  await page.route("**/api/v1/checkout", async (route) => {
    await page.unroute("**/api/v1/basket");
    await route.continue();
  });
  await setFee(25_00);
  try {
    await expect.poll(async () => (await shop.basket()).total).toBe(shown.total + 30_00);
    await page.getByRole("button", { name: /^Pay / }).click();
    await expect(page.getByRole("alert")).toContainText("The total has changed");
    await expect(page.getByTestId("total")).toHaveText(
      `SEK ${(shown.total / 100 + 30).toLocaleString("en-GB")}`,
    );
  } finally {
    await setFee(10_00);
    await expect.poll(async () => (await shop.get("/venue")).bookingFee).toBe(10_00);
  }
});
