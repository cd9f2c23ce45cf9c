import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import type { Shop } from "./shop";

/** Buys a gift voucher as a guest with an empty basket, and returns its code. */
export async function buyVoucher(shop: Shop, amount: number): Promise<string> {
  const { total } = await shop.call("POST", "/basket/gift-vouchers", {
    id: randomUUID(),
    amount,
    quantity: 1,
  });
  const guest = { name: "Test Giver", email: "giver@example.com", acceptTerms: true, expectedTotal: total };
  const order = await shop.call("POST", "/checkout", guest);
  await expect(await shop.request.post(order.paymentUrl, { data: { outcome: "paid" } })).toBeOK();
  return (await shop.get(`/orders/${order.orderToken}/gift-vouchers`)).items[0].code;
}
