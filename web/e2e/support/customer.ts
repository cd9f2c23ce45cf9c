import { mailTo } from "./inbox";
import type { Shop } from "./shop";

export const PASSWORD = "Fagott-1234";

/** Registers an invented customer, proves the address and leaves them logged in. That sends one mail. */
export async function register(shop: Shop, email: string) {
  await shop.call("POST", "/auth/register", {
    email,
    password: PASSWORD,
    firstName: "Åsa",
    lastName: "Öberg",
    phone: "070-174 06 05",
    address: { line1: "Storgatan 1", postalCode: "113 51", city: "Stockholm", country: "SE" },
    permissions: ["email", "sms", "post"].map((typeId) => ({ typeId, answer: false })),
  });
  const token = new URL(await mailedLink(shop, email, 1)).searchParams.get("token");
  return (await shop.call("POST", "/account/email/confirmation", { token })).customer;
}

/** The secret link in the n-th mail to an address. */
export async function mailedLink(shop: Shop, email: string, n: number): Promise<string> {
  return (await mailTo(shop, email, n)).links.find((link) => link.includes("token="));
}
