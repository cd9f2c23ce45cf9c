import { expect } from "@playwright/test";
import { PASSWORD, register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { goToProvider, Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test("staff make a code, a buyer enters it before choosing, and the order and the report show it", async ({
  page,
  otherPage: desk,
  shop,
  demo,
}) => {
  const concert = await shop.concert();
  await logIn(desk, "admin", demo.url);
  await desk.goto(`${demo.url}/staff/promo-codes/new`);
  await desk.getByLabel("Code", { exact: true }).fill("spring 50");
  await desk.getByRole("radio", { name: "An amount" }).check();
  await desk.getByLabel("Amount off the order").fill("50");
  await desk.getByLabel("Performance", { exact: true }).selectOption(concert.id);
  await desk.getByRole("button", { name: "Add the whole event" }).click();
  await expect(desk.getByText(`${concert.title}, every date`)).toBeVisible();
  await desk.getByLabel("Uses in all").fill("1");
  await expectSound(desk);
  await desk.getByRole("button", { name: "Create the code" }).click();
  await expect(desk.getByRole("row", { name: /SPRING-50 Active/ })).toContainText("0 / 1");

  await page.goto(concert.page);
  await page.getByRole("button", { name: "Promo code" }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("textbox").fill("spring");
  await sheet.getByRole("button", { name: "Apply" }).click();
  await expect(sheet.getByRole("alert")).toHaveText(/^The promo code is not recogni[sz]ed/);
  await expectSound(page);
  await sheet.getByRole("textbox").fill(" spring-50 ");
  await sheet.getByRole("button", { name: "Apply" }).click();
  await expect(sheet.getByTestId("promo-code")).toContainText("SPRING-50");

  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await page.goto("/checkout/basket");
  await expect(page.getByTestId("discount")).toHaveText(/^-SEK\s50/);
  await expectSound(page);
  await page.goto("/checkout/account");
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page).toHaveURL(/\/order\/confirmed/);
  await expect(page.getByText("Discount (SPRING-50)")).toBeVisible();

  await desk.reload();
  await expect(desk.getByRole("row", { name: /SPRING-50 Used up/ })).toContainText("1 / 1");
  await expectSound(desk);
  await desk.getByRole("link", { name: "Report", exact: true }).click();
  await expect(desk.getByRole("row", { name: /^SPRING-50 1 2 / })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a code opens priority booking, and takes its tickets along when it is removed", async ({
    page,
    shop,
  }) => {
    const concert = await shop.concert(({ availability }) => availability === "priority", "/performances");
    await page.goto(concert.page);
    await expect(page.getByText("For members", { exact: true })).toBeVisible();
    await expect(page.getByText("Partner")).toHaveCount(0);
    await page.getByRole("link", { name: "Book with priority" }).click();
    await expect(page.getByRole("heading", { name: "Priority booking" })).toBeVisible();
    await expectSound(page);
    await page.getByRole("textbox", { name: "Promo code" }).fill("mahler");
    await page.getByRole("button", { name: "Apply" }).click();
    await expect(page).toHaveURL(concert.map);

    await page.goto(`${concert.page}/price-selection`);
    await page.getByRole("dialog").getByRole("button", { name: /^Find/ }).click();
    await expect.poll(() => shop.heldSeats()).toHaveLength(2);
    await page.goto("/checkout/basket");
    await page.getByRole("button", { name: "Remove the promo code" }).click();
    await expectSound(page);
    await page.getByRole("button", { name: "Remove code and tickets" }).click();
    await expect(page.getByRole("heading", { name: "Your basket is empty" })).toBeVisible();
  });

  test("a price that a code unlocks can be chosen by price and in the basket", async ({ page, shop }) => {
    const concert = await shop.concert();
    await shop.call("PUT", "/basket/promo-code", { code: "PARTNER" });
    await page.goto(`${concert.page}/price-selection`);
    const sheet = page.getByRole("dialog");
    await sheet
      .getByRole("button", { name: /Partner/ })
      .last()
      .click();
    await expect(sheet.getByText("Member")).toHaveCount(0);
    await sheet.getByRole("button", { name: /^Find/ }).click();
    await expect.poll(() => shop.heldSeats()).toHaveLength(3);

    await page.goto("/checkout/basket");
    const types = page.getByTestId("ticket-line").getByRole("combobox");
    await types.first().selectOption("65");
    await expect
      .poll(async () => (await shop.basket()).lines.map(({ place }) => place.priceTypeId).sort())
      .toEqual(["60", "65", "65"]);
  });
});

test("a login opens priority booking once staff say that it should", async ({
  page,
  otherPage: desk,
  shop,
  rival,
  demo,
}) => {
  await register(rival, "early@example.com");
  await logIn(desk, "admin", demo.url);
  const staff = new Shop(desk.request, demo.url);
  const source = await shop.concert(({ availability }) => availability === "priority", "/performances");
  const { eventId, terms } = await staff.get(`/staff/performances/${source.id}`);
  const { dates } = await staff.call("POST", `/staff/events/${eventId}/performances`, {
    ...terms,
    dates: ["2090-03-01T19:30"],
  });
  const { id } = dates.at(-1);
  const address = `/events/${source.eventSlug}/${id}`;

  await page.goto(`${address}/priority`);
  await page.getByRole("link", { name: "Log in to book" }).click();
  await shop.call("POST", "/auth/login", { email: "early@example.com", password: PASSWORD });
  await page.goto(new URL(page.url()).searchParams.get("next"));
  await expect(page).toHaveURL(`${address}/priority-unavailable`);
  await expect(page.getByText("Your account does not give priority")).toBeVisible();
  await expectSound(page);

  await desk.goto(`${demo.url}/staff/performances/${id}`);
  await expect(desk.getByRole("checkbox", { name: "Patron" })).not.toBeChecked();
  await desk.getByRole("checkbox", { name: "Anyone logged in" }).check();
  await desk.getByRole("button", { name: "Save", exact: true }).click();
  await expect(desk.getByText("Saved.")).toBeVisible();

  await page.reload();
  await expect(page).toHaveURL(`${address}/syos`);
  await expect(await desk.request.delete(`${demo.url}/api/v1/staff/performances/${id}?version=2`)).toBeOK();
});
