import { answer, client } from "@/api/client";
import { at } from "@/api/params";
import { forgetTab } from "@/lib/tabMemory";

/** Opens the customer's account in this browser, and leaves for a page of the shop. */
export async function bookFor(customerId: string, next = "/events"): Promise<void> {
  await answer(client.POST("/api/v1/staff/customers/{id}/shop-session", at(customerId)));
  forgetTab();
  location.assign(next);
}
