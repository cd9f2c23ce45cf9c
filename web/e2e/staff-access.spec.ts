import { createHmac } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { FIRST_ADMIN, test as withEmptyShop } from "./support/emptyShop";
import { test } from "./support/fixtures";
import { expectSound } from "./support/sound";

/** What an authenticator app shows now, by RFC 6238. */
function codeFor(key: string): string {
  const bits = [...key].map((c) =>
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(c).toString(2).padStart(5, "0"),
  );
  const secret = Buffer.from((bits.join("").match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 30_000)));
  const mac = createHmac("sha1", secret).update(step).digest();
  return String((mac.readUInt32BE(mac.readUInt8(19) & 15) & 0x7fffffff) % 1e6).padStart(6, "0");
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

async function fillLogin(page: Page, email: string, password: string) {
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

withEmptyShop(
  "the first admin invites a colleague and removes them",
  async ({ page, otherPage, emptyShop }) => {
    await page.goto("/staff");
    await fillLogin(page, "admin@parkett.example", "Parkett-demo-1");
    await expect(page.getByRole("alert")).toHaveText("The email address or the password is wrong.");
    await expectSound(page);
    await emptyShop.logInFirstAdmin(page);

    await page.goto("/staff/team");
    await press(page, "Invite someone");
    await page.getByLabel("Name").fill("Invented <b>Lo</b>");
    await page.getByLabel("Email address").fill("lo@parkett");
    await page.getByRole("radio", { name: "Door" }).check();
    await press(page, "Invite");
    await expect(page.getByLabel("Email address")).toHaveAccessibleDescription(/typed wrong/);
    await expectSound(page);
    await page.getByLabel("Email address").fill("lo@parkett.example");
    await press(page, "Invite");
    const link = await page.getByLabel("Link for choosing a password").inputValue();
    await press(page, "Close");

    await otherPage.goto(link);
    await expect(otherPage.getByRole("heading")).toHaveText("Welcome, Invented <b>Lo</b>");
    await expectSound(otherPage);
    await otherPage.getByLabel("New password").fill("trombones at dawn");
    await press(otherPage, "Save and log in");
    await expect(otherPage.getByRole("button", { name: "Log out" })).toBeVisible();
    await otherPage.goto(`${emptyShop.url}/staff/me`);
    await otherPage.getByLabel("Current password").fill("trombones at dawn");
    await otherPage.getByLabel("New password").fill("violas after dark");
    await press(otherPage, "Change password");
    await expect(otherPage.getByText("The password is changed")).toBeVisible();
    await otherPage.goto(`${emptyShop.url}/staff/team`);
    await expect(otherPage.getByText("Your role cannot open this page")).toBeVisible();

    await press(page, "New token");
    await page.getByLabel("Used for").fill("Foyer screen");
    await press(page, "Issue the token");
    const headers = {
      Authorization: `Bearer ${await page.getByLabel("Token", { exact: true }).inputValue()}`,
    };
    const tryToken = async () => (await page.request.get("/api/v1/staff/me", { headers })).status();
    expect(await tryToken()).toBe(200);
    await press(page, "Close");
    await press(page, "Revoke Foyer screen");
    await press(page, "Revoke");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await tryToken()).toBe(401);

    await press(page, "Invented <b>Lo</b>");
    await press(page, "Remove");
    await expect(page.getByRole("dialog")).toContainText("1 session ends.");
    await press(page, "Remove");
    await expect(page.getByRole("table", { name: "Members" }).getByRole("row")).toHaveCount(2);
    await expectSound(page);
    await otherPage.reload();
    await expect(otherPage).toHaveURL(/\/staff\/login/);

    await page.getByRole("link", { name: "Audit log" }).click();
    const rows = page.getByRole("row");
    await expect(rows.last()).toContainText("parkett staff add");
    await page.getByLabel("Search").fill("lo@parkett");
    await expect(rows).toHaveText([
      /When/,
      /Invented Admin.*Remove a member/,
      /Invented Admin.*Invite a member/,
    ]);
    await expectSound(page);
  },
);

withEmptyShop("two-step login is required, set up and asked for", async ({ page, emptyShop }) => {
  await emptyShop.logInFirstAdmin(page);
  await page.goto("/staff/team");
  await press(page, "Require it");
  await expect(page.getByRole("dialog")).toContainText("That includes you");
  await press(page, "Require it");

  await press(page, "Set it up");
  await page.getByRole("dialog").getByLabel("Password").fill(FIRST_ADMIN.password);
  await press(page, "Continue");
  const key = (await page.getByRole("code").textContent()) ?? "";
  await expectSound(page);
  await page.getByLabel("The six digits").fill(codeFor(key));
  await press(page, "Turn on");
  const recovery = await page.getByRole("dialog").getByRole("listitem").first().innerText();
  await press(page, "Close");
  await expect(page.getByText("10 recovery codes are left.")).toBeVisible();
  await expectSound(page);

  await press(page, "Log out");
  await expect(page).toHaveURL(/\/staff\/login$/);
  await page.goto("/staff/log?area=self");
  await fillLogin(page, FIRST_ADMIN.email, FIRST_ADMIN.password);
  await expect(page.getByLabel("Code from your app")).toBeFocused();
  await page.keyboard.type(`${recovery}\n`);
  await expect(page.getByRole("row").nth(1)).toContainText("Turn two-step login on");
});

test("a dead link leads on, the demo offers its staff, and a login stays on the site", async ({
  page,
  demo,
}) => {
  await page.goto("/staff/password?token=USED");
  await page.getByRole("link", { name: "Get a new link" }).click();
  await page.getByLabel("Email address").fill("nobody@parkett.example");
  await press(page, "Send the link");
  await expect(page.getByText("a link is on its way")).toBeVisible();
  await expectSound(page);

  await page.goto("/staff/login?next=//elsewhere.example");
  await press(page, "Monitor");
  await expect(page.getByRole("link", { name: "Mika Låtsasson" })).toBeVisible();
  expect(page.url()).toContain(`${demo.url}/staff/`);
  await expect(page.getByRole("link", { name: "Audit log" })).toHaveCount(0);
});
