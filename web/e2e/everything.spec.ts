import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { mailTo } from "./support/inbox";
import { FREE, goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";
import { buyVoucher } from "./support/vouchers";

test("a basket with every kind is paid by code, voucher, credit and card, and comes back to the last öre", async ({
  page,
  shop,
  rival,
  demo,
}) => {
  test.slow();
  const email = "everything@example.com";
  const voucher = await buyVoucher(rival, 200_00);
  const customer = await register(shop, email);
  await logIn(page, "admin");
  await shop.call("POST", `/staff/customers/${customer.id}/credit`, { id: randomUUID(), amount: 123_45 });

  const concert = await shop.concert();
  const performanceId = concert.id;
  const seats = await shop.freeSeats(concert, 2);
  const { lines: tickets } = await shop.hold(performanceId, seats);
  const { menus, sittings } = await shop.get("/staff/food");
  const menu = menus.find(({ name }) => name.en === "Interval drinks");
  for (const [method, path, wish] of [
    ["PUT", "protection", { tickets: tickets.map(({ key }) => key) }],
    [
      "PUT",
      "food",
      { performanceId, menuId: menu.id, pointId: menu.pointIds[0], covers: 2, items: { cremant: 2, bun: 1 } },
    ],
    ["PUT", "table", { performanceId, sittingId: sittings[0].id, guests: 2 }],
    ["PUT", "supplements", { performanceId, itemId: "1", quantity: 1 }],
    ["PUT", "merchandise", { variantId: "1", quantity: 2 }],
    ["POST", "memberships", { levelId: "8" }],
    ["POST", "gift-vouchers", { id: randomUUID(), amount: 500_00, quantity: 1 }],
    ["POST", "donations", { amount: 77_00 }],
    ["PUT", "fee-cover"],
    ["PUT", "round-up"],
  ] as const) {
    await shop.call(method, `/basket/${path}`, wish);
  }

  await page.goto("/basket");
  await page.getByRole("banner").getByRole("button", { name: "Promo code" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("parkett10");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("discount")).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Use a gift voucher" }).click();
  await page.getByLabel("Voucher code").fill(voucher);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByLabel("Use my account credit").check();
  await expect(page.getByTestId("paid")).toHaveText(/323\.45$/);
  const { lines, fees, total } = await shop.basket();
  const kinds = [...new Set(lines.map(({ kind }) => kind))];
  expect(kinds).toHaveLength(10);
  for (const kind of kinds) await expect(page.getByTestId(`${kind}-line`).first()).toBeVisible();
  expect([...lines, ...fees].reduce((sum, part) => sum + part.total, 0)).toBe(total);
  expect(total % 10_00).toBe(0);
  await expectSound(page);

  await page.getByRole("button", { name: "Go to checkout" }).click();
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(2);
  await expectSound(page);
  await mailTo(shop, email, 2);

  const [{ id }] = await demo.sql("SELECT id FROM orders WHERE email = $1 AND status = 'confirmed'", email);
  const moved = async (kind: string) => {
    const query =
      "SELECT method, sum(amount)::integer FROM ledger_entries WHERE order_id = $1 AND kind = $2 GROUP BY 1";
    return Object.fromEntries((await demo.sql(query, id, kind)).map(({ method, sum }) => [method, sum]));
  };
  const ways = { voucher: 200_00, credit: 123_45, card: total - 323_45 };
  expect(await moved("payment")).toEqual(ways);

  await page.goto(`/staff/orders/${id}`);
  await page.getByRole("button", { name: "Return", exact: true }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByLabel(`All ${lines.length}`).check();
  await sheet.getByLabel("Pay back fees too").check();
  const back = new RegExp(`^Return ${lines.length} items for SEK.${(total / 100).toLocaleString("en")}$`);
  await expect(sheet.getByRole("button", { name: back })).toBeEnabled();
  await expectSound(page);
  await sheet.getByRole("button", { name: back }).click();
  await expect(sheet).toHaveCount(0);

  await expect.poll(() => moved("refund")).toEqual(ways);
  const states = await shop.states(performanceId);
  expect(seats.map((seat) => states[seat])).toEqual([FREE, FREE]);
  // It fails unless every rule holds.
  await demo.run("audit");
});
