import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { mailedLink, PASSWORD, register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { expectSound } from "./support/sound";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const title = (page: Page) => page.getByRole("heading", { level: 1 });

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function giveAddress(page: Page, email: string) {
  await field(page, "Email address").fill(email);
  await press(page, "Continue");
  await expect(field(page, "Password")).toBeFocused();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a visitor registers, is told what is wrong beside it, and confirms the address", async ({
    page,
    shop,
  }) => {
    await page.goto("/register?next=/account/contact-preferences");
    await press(page, "Create my account");
    await expect(field(page, "Email address")).toBeFocused();
    await expect(field(page, "City")).toHaveAccessibleDescription("City is required");
    await expectSound(page);

    await fill(page, { "Email address": "New@Example.com ", Password: "weak", "First name": "Åsa" });
    await fill(page, {
      "Last name": "Öberg",
      "Phone number": "070-174 06 05",
      "Street address": "1 Main St",
    });
    await fill(page, { "Postal code": "20001", City: "Washington" });
    await field(page, "Country").selectOption("United States");
    await page.getByLabel("offers by email").check();
    await press(page, "Create my account");
    await expect(field(page, "Password")).toHaveAccessibleDescription(/must be 8 - 20 characters/);
    await expect(field(page, "City")).toHaveValue("Washington");
    await field(page, "Password").fill(PASSWORD);
    await press(page, "Create my account");
    await expect(field(page, "State")).toHaveAccessibleDescription("State is required");
    await field(page, "State").fill("DC");
    await press(page, "Create my account");

    await expect(title(page)).toHaveText("Contact preferences");
    await expect(page.getByLabel("offers by email")).toBeChecked();
    await page.getByLabel("Jazz").check();
    await press(page, "Save");
    await expect(page.getByText("Yes: Jazz")).toBeVisible();
    await expectSound(page);

    await page.goto(await mailedLink(shop, "new@example.com", 1));
    await press(page, "Confirm my address");
    await expect(title(page)).toHaveText("Hello, Åsa");
    expect((await shop.get("/session")).customer.emailProven).toBe(true);
  });

  test("addresses are added, changed and removed, but not the primary", async ({ page, shop }) => {
    await register(shop, "addresses@example.com");
    await page.goto("/account/addresses");
    await press(page, "Add an address");
    await fill(page, { "Street address": "Lillgatan 2", "Postal code": "411", City: "Göteborg" });
    await field(page, "Delivery address").check();
    await press(page, "Save");
    await expect(field(page, "Postal code")).toHaveAccessibleDescription(/five digits/);
    await expectSound(page);
    await field(page, "Postal code").fill("41101");
    await press(page, "Save");
    await expect(page.getByRole("listitem").filter({ hasText: "411 01 Göteborg" })).toContainText("Delivery");
    await expect(page.getByRole("button", { name: "Remove Storgatan 1" })).toHaveCount(0);

    await press(page, "Edit Lillgatan 2");
    await field(page, "Primary address").check();
    await press(page, "Save");
    await press(page, "Remove Storgatan 1");
    await press(page, "Remove");
    await expect(page.getByText("Storgatan 1")).toHaveCount(0);
    await expectSound(page);
  });
});

test("login takes two steps, leads back, keeps the basket, and logout empties it", async ({
  page,
  shop,
  rival,
}) => {
  await register(rival, "login@example.com");
  const concert = await shop.concert();
  const seats = await shop.freeSeats(concert, 1);
  await shop.hold(concert.id, seats);
  await page.goto("/account/your-details");
  await giveAddress(page, "login@example.com");
  await field(page, "Password").fill("Wrong-1234");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("The login failed");
  await expectSound(page);
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Log in");

  await expect(title(page)).toHaveText("Your details");
  expect(await shop.heldSeats()).toEqual(seats);
  await fill(page, { Year: "1984", "Mobile number (optional)": "0701740606" });
  await press(page, "Save");
  await expect(field(page, "Mobile number (optional)")).toHaveValue("+46 70 174 06 06");
  await expectSound(page);

  await press(page, "Log out");
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  expect(await shop.heldSeats()).toEqual([]);
});

test("a mailed link logs in once, though a scanner has opened it", async ({ page, otherPage, rival }) => {
  await register(rival, "link@example.com");
  await page.goto("/login?next=//other.example");
  await giveAddress(page, "link@example.com");
  await press(page, "Email me a login link");
  await expect(page.getByText("The link works once, for 10 minutes.")).toBeVisible();
  const link = await mailedLink(rival, "link@example.com", 2);
  await otherPage.goto(link);
  await expect(title(otherPage)).toHaveText("Welcome back");

  await page.goto(link);
  await press(page, "Log in");
  await expect(title(page)).toHaveText("Hello, Åsa");
  await expectSound(page);
  await otherPage.reload();
  await expect(title(otherPage)).toHaveText("This link no longer works");
  await expectSound(otherPage);
});

test("a forgotten password is reset through the mailed link, and can be updated", async ({ page, rival }) => {
  await register(rival, "reset@example.com");
  await page.goto("/account/update-password");
  await giveAddress(page, "reset@example.com");
  await page.getByRole("link", { name: "Forgotten your password?" }).click();
  await press(page, "Email me the link");
  await expect(page.getByText("We have written to reset@example.com")).toBeVisible();
  await expectSound(page);

  await page.goto(await mailedLink(rival, "reset@example.com", 2));
  await fill(page, { "New password": "Oboe-98765", "Password again": "Oboe-9876" });
  await press(page, "Save and log in");
  await expect(field(page, "Password again")).toHaveAccessibleDescription(/do not match/);
  await expectSound(page);
  await field(page, "Password again").fill("Oboe-98765");
  await press(page, "Save and log in");
  await expect(title(page)).toHaveText("Update password");
  expect((await rival.get("/session")).customer).toBeUndefined();

  await fill(page, {
    "Current password": "Oboe-98765",
    "New password": "Tuba-4567",
    "Password again": "Tuba-4567",
  });
  await press(page, "Save the password");
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expectSound(page);
  await rival.call("POST", "/auth/login", { email: "reset@example.com", password: "Tuba-4567" });
});

test("an idle customer is warned and can stay, or is logged out with an empty basket", async ({
  page,
  shop,
  demo,
}) => {
  const { id } = await register(shop, "idle@example.com");
  const idleFor = (seconds: number) =>
    demo.sql(
      "UPDATE sessions SET active_at = now() - make_interval(secs => $1) WHERE login_id = $2",
      seconds,
      id,
    );
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 1));
  await idleFor(1085);
  await page.goto("/account");
  const warning = page.getByRole("alertdialog", { name: "Are you still there?" });
  await expect(warning).toBeVisible();
  await expectSound(page);
  await press(page, "Stay logged in");
  await expect(warning).toBeHidden();

  await idleFor(1085);
  await page.reload();
  await expect(warning).toBeVisible();
  await idleFor(1200);
  await expect(page.getByRole("alertdialog", { name: "You have been logged out" })).toBeVisible();
  await expect(page).toHaveURL(/\/login\?next=/);
  await expect.poll(() => shop.heldSeats()).toEqual([]);
});

test("a household gains a member and an invited account, and switches between them", async ({
  page,
  shop,
  rival,
}) => {
  await register(rival, "inviter@example.com");
  await register(shop, "invitee@example.com");
  await rival.call("POST", "/account/household/invitations", { email: "invitee@example.com" });
  await page.goto(await mailedLink(shop, "invitee@example.com", 2));
  await press(page, "Accept the invitation");
  await expect(page.getByRole("listitem").filter({ hasText: "inviter@example.com" })).toBeVisible();
  await press(page, "Add a member");
  await fill(page, { "First name": "Elis", "Last name": "Öberg" });
  await press(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectSound(page);

  await press(page, "Switch account Elis Öberg");
  await expect(title(page)).toHaveText("Hello, Elis");
  await expect(page.getByRole("link", { name: "Update password" })).toHaveCount(0);
  await press(page, "Back to Åsa Öberg");
  await expect(title(page)).toHaveText("Hello, Åsa");
  for (const name of ["Your orders", "Print at home", "Payment cards"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(title(page)).toHaveText(name);
    await expect(page.locator("nav[aria-label='Your account'] [aria-current]")).toHaveText(name);
    await expectSound(page);
  }
});

test("a customer downloads their data and erases the account", async ({ page, shop, demo }) => {
  await register(shop, "erase@example.com");
  await page.goto("/account/your-data");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my data")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).customer.email).toBe("erase@example.com");
  await expectSound(page);
  await press(page, "Erase my account");
  await field(page, "Current password").fill(PASSWORD);
  await press(page, "Erase it for good");
  await expect(page.getByText("Your account has been erased.")).toBeVisible();
  await expectSound(page);
  expect(await demo.sql("SELECT FROM customers WHERE email = 'erase@example.com'")).toEqual([]);
});
