import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

const upload = (page: Page, name: string, content: string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Two rows of four under headings that no reader knows. The last seat repeats the label before it. */
const TABLE = [
  "Del;Linje;Nr_i_linjen",
  ..."A1 A2 A3 A4 B1 B2 B3 B3".split(" ").map(([row, seat]) => `Nere;${row};${seat}`),
];

test("a table is mapped, corrected on the map and saved as a hall", async ({ page }) => {
  await logIn(page, "admin");
  await page.goto("/staff/halls");
  await expect(page.getByRole("link", { name: "Concert Hall" })).toBeVisible();
  await expectSound(page);
  await page.getByRole("link", { name: "New hall" }).click();
  await button(page, "Choose a file").waitFor();
  await upload(page, "plan.pdf", "%PDF-1.7");
  await expect(page.getByRole("alert")).toContainText("save it as SVG");

  await upload(page, "ladan.csv", TABLE.join("\n"));
  await expect(page.getByRole("alert")).toContainText("No column was recognised");
  for (const [column, meaning] of [
    [3, "Seat"],
    [2, "Row"],
    [1, "Section"],
  ]) {
    const read = page.waitForResponse(/staff\/plans\?/);
    await field(page, `Column ${column}`).selectOption({ label: meaning });
    await read;
    await expect(button(page, "Upload another file")).toBeEnabled();
  }
  await button(page, "Columns").click();

  await button(page, "Choose the 2 seats").click();
  await field(page, "Number from").fill("3");
  await field(page, "Price band").fill("Billig");
  await expectSound(page);
  await button(page, "Apply").click();
  await expect(page.getByText("Labels repeat.")).toBeHidden();
  await button(page, "Undo (1)").click();
  await button(page, "Choose the 2 seats").click();
  await field(page, "Number from").fill("3");
  await field(page, "Price band").fill("Bakre");
  await button(page, "Apply").click();
  await expect(button(page, "Undo (1)")).toBeEnabled();
  await field(page, "Place it…").selectOption("bottom");
  await expect(button(page, "Undo (2)")).toBeEnabled();

  await button(page, "Save…").click();
  await expect(page.getByRole("dialog").getByLabel("Name", { exact: true })).toHaveValue("Ladan");
  await button(page, "Add the hall").click();
  await expect(page.getByRole("heading", { name: "Ladan", level: 1 })).toBeVisible();
  await expectSound(page);

  const { items } = await (await page.request.get("/api/v1/staff/halls")).json();
  const plan = await (await page.request.get(items.find(({ name }) => name === "Ladan").planUrl)).json();
  expect(plan.seats.slice(4).map(({ label, band, type }) => [label, plan.bands[band], type])).toEqual([
    ["1", "Standard", undefined],
    ["2", "Standard", undefined],
    ["3", "Bakre", undefined],
    ["4", "Bakre", undefined],
  ]);
  expect(plan.stage.y).toBeGreaterThan(plan.seats[7].y);

  const sections = page.getByRole("table", { name: "Sections" });
  const photo = sections.getByRole("img", { name: /^The view from/ });
  for (const [type, width] of [
    ["webp", 200],
    ["jpeg", 240],
  ] as const) {
    const drawn = await page.evaluate(
      (as) =>
        Object.assign(document.createElement("canvas"), { width: as.width }).toDataURL(`image/${as.type}`),
      { type, width },
    );
    const file = {
      name: "view",
      mimeType: `image/${type}`,
      buffer: Buffer.from(drawn.split(",")[1], "base64"),
    };
    await sections.locator("input[type=file]").first().setInputFiles(file);
    await expect(photo).toHaveJSProperty("naturalWidth", width);
  }
  await sections.getByRole("button", { name: /^Delete/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(photo).toBeHidden();

  await button(page, "Delete the hall").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("table", { name: "Halls" })).toContainText("Concert Hall");
  await expect(page.getByRole("link", { name: "Ladan" })).toBeHidden();
});

test("settings and maintenance reach the customer", async ({ page, otherPage: customer, ownDemo }) => {
  test.slow();
  const { url } = await ownDemo.start();
  await logIn(page, "admin", url);
  await page.goto(`${url}/staff/settings`);
  await expect(field(page, "Currency")).toBeDisabled();
  await field(page, "Name").fill("Vår <b>sal</b>");
  await upload(
    page,
    "logo.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1z"/></svg>',
  );
  await expect(page.getByRole("img", { name: "Logo" })).toBeVisible();
  await button(page, "Move Summary up").click();
  await field(page, "Time to buy (minutes)").fill("0,5");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("Give a number from 1 to 1440.");
  await expect(field(page, "Time to buy (minutes)")).toBeFocused();
  await expectSound(page);

  // A colleague saves first.
  const settings = `${url}/api/v1/staff/settings`;
  const { version } = await (await page.request.get(settings)).json();
  await page.request.patch(settings, { data: { version, values: { maxTickets: 4 } } });
  await field(page, "Time to buy (minutes)").fill("20");
  await button(page, "Save").click();
  await button(page, "Load the latest, and keep my changes").click();
  await expect(field(page, "Tickets in one order")).toHaveValue("4");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  const venue = async () => (await customer.request.get(`${url}/api/v1/venue`)).json();
  await expect.poll(venue).toMatchObject({ holdSeconds: 1200, maxTickets: 4 });
  expect((await venue()).checkoutSteps.slice(-2)).toEqual(["summary", "payment"]);
  await customer.goto(url);
  await expect(customer.getByRole("banner").getByRole("img", { name: "Vår <b>sal</b>" })).toBeVisible();

  await customer.locator("a[href$='/syos']").first().click();
  await page.getByRole("link", { name: "Maintenance" }).click();
  await button(page, "Close the shop now…").click();
  await button(page, "Close the shop").click();
  await expect(page.getByText("The shop is closed until you open it.")).toBeVisible();
  await expectSound(page);
  await expect.poll(venue).toHaveProperty("closure");

  // The page was opened before, so it learns of the closing from a refusal.
  await button(customer, "Best seats").click();
  await button(customer, "Find 2 seats together").click();
  await expect(customer.getByRole("heading", { name: "Closed for maintenance" })).toBeVisible();
  const next = new URL(customer.url()).searchParams.get("next");
  expect(next).toMatch(/^\/events\/./);
  await expectSound(customer);
  await customer.getByRole("link", { name: "Show your tickets" }).click();
  await expect(customer).toHaveURL(`${url}/your-tickets`);
  await customer.goBack();

  const tester = await page.context().newPage();
  await tester.goto(await field(page, "Secret link").inputValue());
  await expect(tester.getByText("You are in through the staff’s link")).toBeVisible();
  await button(tester, "See it as customers do").click();
  await expect(tester.getByRole("heading", { name: "Closed for maintenance" })).toBeVisible();
  await tester.close();

  await button(page, "Open the shop now").click();
  await expect(customer).toHaveURL(url + next, { timeout: 30_000 });
});
