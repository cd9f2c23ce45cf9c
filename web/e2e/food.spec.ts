import { expect } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { continueTo, goToProvider, type Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

/** The demo's first concert is in the hall that the kitchen serves. */
async function concertWithSeats(shop: Shop, count: number) {
  const concert = await shop.concert();
  return { concert, seats: await shop.freeSeats(concert, count) };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a buyer orders supper in the checkout, and is told where to collect it", async ({ page, shop }) => {
    const { concert, seats } = await concertWithSeats(shop, 2);
    await shop.hold(concert.id, seats);
    await page.goto("/checkout/account");
    await continueTo(page, "add-ons");
    await page.getByRole("button", { name: "Order: Supper before the concert" }).click();
    const sheet = page.getByRole("dialog");
    await expect(sheet.getByRole("radio", { name: "2", exact: true })).toBeChecked();
    await sheet.getByRole("button", { name: /more.*Char with/i }).click();
    await sheet.getByLabel("Allergies and dietary needs").fill("No nuts");
    await expect(sheet.getByText("493 characters left")).toBeVisible();
    await sheet.getByRole("button", { name: /^Add to basket/ }).click();
    await expect(sheet.getByText("Select 1 more to match the number of guests.")).toBeVisible();
    await expectSound(page);
    await sheet.getByRole("button", { name: /more.*Barley with/i }).click();
    await sheet.getByRole("button", { name: /^Add to basket.*480/ }).click();
    await expect(page.getByTestId("food-line")).toContainText("1 × Barley with chanterelles");
    await expectSound(page);

    await goToProvider(page);
    await page.getByRole("button", { name: "Approve the payment" }).click();
    await expect(page.getByRole("link", { name: "Add food, drink or a table" })).toBeVisible();
    await expect(page.getByTestId("food-line")).toContainText(/Collect at: The foyer bar.*2 guests.*No nuts/);
  });
});

test("a guest reserves a table by the order's link, and the restaurant sees it", async ({
  page,
  shop,
  rival,
}) => {
  const { concert, seats } = await concertWithSeats(rival, 2);
  const { orderUrl } = await rival.buy(concert.id, seats);
  await page.goto(orderUrl);
  await page.getByRole("link", { name: "Add food, drink or a table" }).click();
  await page.getByRole("button", { name: /^Reserve a table/ }).click();
  const sheet = page.getByRole("dialog");
  await expect(sheet.getByRole("group", { name: "Number of guests" }).getByRole("radio")).toHaveCount(2);
  await sheet.getByRole("radio", { name: /Late sitting/ }).check();
  await expectSound(page);
  await sheet.getByRole("button", { name: "Add to basket" }).click();
  await page.getByRole("link", { name: /^Go to the basket/ }).click();
  await expect(page).toHaveURL(/checkout\/basket/);
  await page.getByRole("button", { name: /^Change: A table/ }).click();
  await sheet.getByLabel("Allergies and dietary needs").fill("One vegan");
  await sheet.getByRole("button", { name: "Update the basket" }).click();
  await expect(page.getByTestId("reservation-line")).toContainText(/Table for 2 at.*One vegan/);
  const guest = { name: "Bordsgäst Ek", email: "table@example.com", acceptTerms: true, expectedTotal: 0 };
  await shop.call("POST", "/checkout", guest);

  await page.goto(`/food-and-drink/${concert.eventSlug}/${concert.id}`);
  await expect(page).toHaveURL(`/food-and-drink/${concert.id}`);
  await page.goto(orderUrl);
  await expect(page.getByTestId("reservation-line")).toContainText("Table for 2 at");

  await logIn(page, "box-office");
  await page.goto(`/staff/kitchen?list=restaurant&performance=${concert.id}`);
  await expect(page.getByRole("row", { name: /Bordsgäst Ek/ })).toContainText("One vegan");
  await expectSound(page);
});

test("an admin sets up a collection point and a menu, which the shop then shows", async ({ page, shop }) => {
  await logIn(page, "admin");
  const { id } = await shop.concert();
  await page.goto("/staff/food");
  await page.getByRole("button", { name: "New collection point" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Takterrassen");
  await dialog.getByLabel("Loge 1", { exact: true }).check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /Takterrassen/ })).toContainText("Loge 1");
  await expectSound(page);

  await page.getByRole("link", { name: "New menu" }).click();
  await page.getByLabel("Name of the menu").fill("Sommarbar");
  await page.getByRole("textbox", { name: "Category", exact: true }).fill("Kallt");
  await page.getByLabel("Dish or drink", { exact: true }).fill("Lemonad");
  await page.getByLabel("Price", { exact: true }).fill("49,50 kr");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("At least one is needed here.")).toBeVisible();
  await page.getByLabel("Takterrassen").check();
  await expectSound(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /Sommarbar/ })).toBeVisible();

  const menu = (await shop.get("/staff/food")).menus.find(({ name }) => name.sv === "Sommarbar");
  await page.goto(`/food-and-drink/${id}/${menu.id}`);
  await expect(page.getByRole("dialog", { name: "Sommarbar" })).toContainText(/Lemonad.*49\.50/);
  const removal = await page.request.delete(`/api/v1/staff/food/menus/${menu.id}?version=1`);
  await expect(removal).toBeOK();
});
