import { expect } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { continueTo } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

const guest = { name: "Extra Buyer", email: "extras@example.com" };

async function pay(shop) {
  const { total } = await shop.basket();
  const order = await shop.call("POST", "/checkout", { ...guest, acceptTerms: true, expectedTotal: total });
  await expect(await shop.request.post(order.paymentUrl, { data: { outcome: "paid" } })).toBeOK();
  return shop.get(`/orders/${order.orderToken}`);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("goods alone are posted, and staff send them from the dispatch list", async ({ page, shop }) => {
    await page.goto("/merchandise");
    await page.getByRole("link", { name: "Crescendo T-shirt" }).click();
    const sheet = page.getByRole("dialog");
    await expect(sheet).toContainText("Sold out");
    await sheet.getByRole("button", { name: "One more: M" }).click();
    await expectSound(page);
    await sheet.getByRole("button", { name: /^Add to basket/ }).click();
    await expect(page.getByText("1 in your basket")).toBeVisible();

    await shop.call("PUT", "/checkout/steps/account", guest);
    await page.goto("/checkout/delivery");
    await expect(page.getByLabel("Send the goods to me")).toBeVisible();
    await expect(page.getByLabel("E-ticket")).toHaveCount(0);
    await page.getByLabel("Send the goods to me").check();
    await page.getByLabel("Street address").fill("Ågatan 1");
    await page.getByLabel("Postal code").fill("35230");
    await page.getByLabel("City").fill("Växjö");
    await continueTo(page, "upsells");
    const { number, paid, token } = await pay(shop);
    expect(paid).toBe(249_00 + 49_00);

    await logIn(page, "box-office");
    await page.goto("/staff/dispatch");
    const row = page.getByRole("row", { name: number });
    await expect(row).toContainText("Ågatan 1");
    await expect(row).toContainText("1 × Crescendo T-shirt, M");
    await expectSound(page);
    await row.getByRole("button", { name: "Mark as sent" }).click();
    await expect(row).toHaveCount(0);
    await page.goto(`/order/confirmed?order=${token}`);
    await expect(page.getByText("Your goods have been sent.")).toBeVisible();
  });

  test("the cloakroom at an external event is bought, shown on the night and listed for the door", async ({
    page,
    shop,
  }) => {
    await page.goto("/aux/cloakroom");
    await page
      .getByRole("button", { name: /^Choose/ })
      .first()
      .click();
    await page.getByRole("button", { name: /^Add to basket.*30/ }).click();
    await expect(page.getByText("1 in your basket")).toBeVisible();
    const { performanceId } = (await shop.basket()).lines[0].for;
    await page.goto(`/aux/cloakroom/${performanceId}`);
    await page.getByRole("button", { name: "One more" }).click();
    await expectSound(page);
    await page.getByRole("button", { name: /^Update basket.*60/ }).click();
    await expect(page.getByTestId("supplement-line")).toContainText("2 × Cloakroom");

    const { number, token } = await pay(shop);
    await page.goto(`/order/confirmed?order=${token}`);
    await expect(page.getByTestId("on-the-night")).toContainText(number);
    await expect(page.getByTestId("on-the-night")).toContainText("to the left of the entrance");
    await expectSound(page);
    await logIn(page, "door");
    await page.goto(`/staff/dispatch/extras?performance=${performanceId}`);
    await expect(page.getByRole("row", { name: number })).toContainText("Cloakroom");
  });
});

test("the upsells step adds parking and goods, and then asks how the goods are to come", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert();
  const { total } = await shop.hold(concert.id, await shop.freeSeats(concert, 1));
  await shop.call("PUT", "/checkout/steps/account", guest);
  await page.goto("/checkout/delivery");
  await continueTo(page, "upsells");
  for (const name of ["Parking", "Mug"]) {
    await page.getByRole("button", { name: `Choose: ${name}` }).click();
    await page.getByRole("button", { name: /^Add to basket/ }).click();
    await expect(page.getByRole("button", { name: `Change: ${name}` })).toBeVisible();
  }
  await expectSound(page);
  await page.getByRole("button", { name: "Continue", exact: true }).click();
  await expect(page.getByLabel("Collect the goods")).toBeChecked();
  await expect(page.getByLabel("E-ticket")).toBeChecked();
  await expectSound(page);
  expect((await shop.basket()).total).toBe(total + 120_00 + 129_00);
});

test("an admin adds an item with variants and an extra, and deletes them", async ({ page, shop }) => {
  await logIn(page, "admin");
  await page.goto("/staff/extras/merchandise");
  await page.getByRole("button", { name: "New item" }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByLabel("Name", { exact: true }).fill("Scarf");
  await sheet.getByLabel("Size or colour").fill("Red");
  await sheet.getByLabel("Price").fill("199,50");
  await sheet.getByLabel("In stock").fill("3");
  await sheet.getByRole("button", { name: "Add a variant" }).click();
  await sheet.getByLabel("In stock").last().fill("0");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByLabel("Size or colour").last()).toHaveAttribute("aria-invalid", "true");
  await expectSound(page);
  await sheet.getByLabel("Size or colour").last().fill("Blue");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("table", { name: "Scarf" })).toContainText("Blue");
  expect((await shop.get("/merchandise")).items.at(-1).variants).toMatchObject([
    { name: "Red", price: 199_50, left: 3 },
    { name: "Blue", price: 199_50, left: 0 },
  ]);
  await page.getByRole("button", { name: "Delete Scarf" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByRole("table", { name: "Scarf" })).toHaveCount(0);

  await page.getByRole("link", { name: "Extras", exact: true }).click();
  await page.getByRole("button", { name: "New extra" }).click();
  await sheet.getByLabel("Name", { exact: true }).fill("Cycle stand");
  await sheet.getByLabel("Price").fill("10");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: "Cycle stand" })).toContainText("No limit");
  await expectSound(page);
  await page.getByRole("button", { name: "Delete Cycle stand" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByRole("row", { name: "Cycle stand" })).toHaveCount(0);
});
