import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { continueTo } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a donor gives in someone's memory, with fee cover, round-up and Gift Aid", async ({ page, shop }) => {
    await register(shop, "donor@example.com");
    await page.goto("/contributions");
    await page.getByRole("radio", { name: /Young Listeners/ }).check();
    await page.getByLabel("Amount in SEK").fill("lots");
    await page.getByRole("button", { name: "Add to the basket" }).click();
    await expect(page.getByRole("alert")).toContainText("Give an amount in figures");
    await page.getByLabel("Amount in SEK").fill("1 200,50 kr");
    await page.getByText("Your name, or a tribute").click();
    await page.getByLabel("Tribute").selectOption("memory");
    await page.getByLabel("Their name").fill("Ester <b>Öberg</b>");
    await expectSound(page);
    await page.getByRole("button", { name: /^Add SEK.1,200.50 to the basket/ }).click();

    await expect(page.getByTestId("donation-line")).toContainText("In memory of Ester <b>Öberg</b>");
    await page.getByLabel("Cover the transaction fee").check();
    await expect(page.getByTestId("total")).toHaveText(/1,224.51/);
    await page.getByRole("button", { name: "Go to checkout" }).click();
    await continueTo(page, "gift-aid");
    await expect(page.getByRole("heading", { name: /is worth SEK.1,500.62/ })).toBeVisible();
    await page.getByRole("button", { name: "Add Gift Aid" }).click();
    await page.getByRole("button", { name: "Make the declaration" }).click();
    await expect(page.getByRole("alert")).toHaveText("Gift Aid requires a UK taxpayer declaration");
    await page.getByLabel("I am a UK taxpayer").check();
    await expectSound(page);
    await page.getByRole("button", { name: "Make the declaration" }).click();
    await expect(page.getByText("Gift Aid is added")).toBeVisible();

    await continueTo(page, "review");
    await page.getByLabel(/Round up to SEK.1,230/).check();
    await expect(page.getByTestId("total")).toHaveText(/1,230$/);
    await expectSound(page);
    const { paymentUrl } = await shop.call("POST", "/checkout", {
      acceptTerms: true,
      expectedTotal: 1230_00,
    });
    await expect(await shop.request.post(paymentUrl, { data: { outcome: "paid" } })).toBeOK();

    await page.goto("/account/giving-history");
    await expect(page.getByText(/You have given SEK.1,205.99 in all/)).toBeVisible();
    await expect(page.getByText("Round-up · With Gift Aid")).toBeVisible();
    await page.getByRole("link", { name: "Gift Aid" }).click();
    await page.getByRole("button", { name: "Remove Gift Aid" }).click();
    await page.getByRole("button", { name: "Remove", exact: true }).click();
    await expect(page.getByRole("button", { name: "Add Gift Aid" })).toBeVisible();
  });
});

test("an admin starts an appeal, sees its donor and claims Gift Aid", async ({ page, rival }) => {
  await logIn(page, "admin");
  await page.goto("/staff/giving/funds");
  await page
    .getByRole("region", { name: "Young Listeners" })
    .getByRole("button", { name: "New appeal" })
    .click();
  await page.getByLabel("Name", { exact: true }).fill("Bussresor");
  await page.getByLabel("Goal").fill("20 000");
  await expectSound(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("link", { name: "Bussresor" })).toBeVisible();

  await register(rival, "taxpayer@example.com");
  const address = { line1: "12 Invented Road", postalCode: "s192bd", city: "Sheffield", country: "GB" };
  await rival.call("PUT", "/account/gift-aid", { taxpayer: true, address });
  const { fundId, appealId } = (await rival.get("/causes")).items.find(({ name }) => name === "Bussresor");
  await rival.call("POST", "/basket/donations", {
    fundId,
    appealId,
    amount: 400_00,
    recognitionName: "The Öbergs",
  });
  const { paymentUrl } = await rival.call("POST", "/checkout", { acceptTerms: true, expectedTotal: 400_00 });
  await expect(await rival.request.post(paymentUrl, { data: { outcome: "paid" } })).toBeOK();

  await page.getByRole("link", { name: "Donors" }).click();
  await expect(page.getByRole("table", { name: "Names to thank" })).toContainText("The Öbergs");
  await page.getByRole("link", { name: "Gift Aid" }).click();
  await page.getByRole("button", { name: "Make a claim" }).click();
  const file = await page.getByRole("link", { name: "CSV" }).first().getAttribute("href");
  expect(await (await page.request.get(file)).text()).toMatch(
    /Åsa,Öberg,12 Invented Road,S19 2BD,,,[\d/]{8},30\.00/,
  );
  await expectSound(page);
});
