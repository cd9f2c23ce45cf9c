import { expect, type Page } from "@playwright/test";

/** Logs the page's browser in as the demo's member with a role. */
export async function logIn(page: Page, role: "admin" | "box-office" | "monitor" | "door", url = "") {
  const data = { email: `${role}@parkett.example`, password: "Parkett-demo-1" };
  await expect(await page.request.post(`${url}/api/v1/staff/auth/login`, { data })).toBeOK();
}
