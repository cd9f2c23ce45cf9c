import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { test } from "./support/fixtures";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test("the box office issues a code, and its customer registers and says what she needs", async ({
  page,
  shop,
}) => {
  await logIn(page, "box-office");
  await page.goto("/staff/access-scheme");
  await page.getByRole("button", { name: "Issue a code" }).click();
  await page.getByLabel("First name").fill("ASA");
  await page.getByLabel("Last name").fill("Oberg");
  await page.getByRole("button", { name: "Issue", exact: true }).click();
  const code = await page
    .getByRole("dialog")
    .getByText(/^\w{5}-\w{5}$/)
    .innerText();
  await page.getByRole("button", { name: "Close" }).click();
  await expectSound(page);

  const { id } = await register(shop, "access@example.com");
  await page.goto("/account/access");
  const field = page.getByLabel("Registration code");
  const enter = (typed: string) => field.fill(typed).then(() => field.press("Enter"));
  await enter("ZZZZZ-ZZZZZ");
  await expect(page.getByRole("alert")).toContainText("Invalid access code");
  await enter("MAJA0-DEM00");
  await expect(page.getByRole("alert")).toContainText("The access code could not be verified");
  await enter(` ${code.toLowerCase()} `);
  await expect(page.getByRole("heading", { name: "You are registered" })).toBeVisible();
  await page.getByLabel("Hearing loop").check();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expectSound(page);

  await page.getByRole("button", { name: "Remove the code" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(field).toBeVisible();
  await page.goto(`/staff/customers/${id}`);
  await expect(page.getByRole("region", { name: "Access scheme" })).toContainText(
    /Not registered.*Hearing loop/,
  );
});
