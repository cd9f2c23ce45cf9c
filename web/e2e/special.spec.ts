import { expect } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { mailTo } from "./support/inbox";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test.use(PHONE);

test("staff hold a ballot, one customer is drawn and pays, and another is told", async ({
  page,
  otherPage: desk,
  shop,
  rival,
  demo,
}) => {
  await desk.setViewportSize({ width: 1440, height: 900 });
  const dates = (await shop.get("/events/carmina-burana")).performances;
  await logIn(desk, "admin", demo.url);
  await desk.goto(`${demo.url}/staff/ballots/new`);
  for (const { id } of dates) {
    await desk.getByLabel("Performance", { exact: true }).selectOption(id);
    await desk.getByRole("button", { name: "Add this date" }).click();
  }
  // The first night is too small for any party, and the second has room for one.
  await desk.getByLabel("Tickets to give").nth(0).fill("1");
  await desk.getByLabel("Tickets to give").nth(1).fill("2");
  await desk.getByLabel("Dress rehearsal").nth(2).check();
  await desk.getByRole("button", { name: "Create the ballot" }).click();
  await expect(desk.getByRole("button", { name: "Close now" })).toBeVisible();
  const ballotId = desk.url().split("/").at(-1);
  try {
    await register(rival, "unlucky@parkett.example");
    await rival.call("PUT", `/account/ballots/${ballotId}`, { firstChoice: dates[0].id, tickets: 2 });
    await register(shop, "lucky@parkett.example");
    await page.goto("/events/carmina-burana");
    await page
      .getByRole("link", { name: /^Ballot: / })
      .first()
      .click();
    await expect(page.getByRole("button", { name: "Enter the ballot" })).toBeVisible();
    await expectSound(page);
    await page.getByRole("button", { name: "Enter the ballot" }).click();
    await expect(page).toHaveURL(/alternative-choices$/);
    await page.reload();
    await page.getByRole("checkbox").check();
    await expect(page.getByText("Choice 2")).toBeVisible();
    await page.getByRole("button", { name: "Save and continue" }).click();
    await page.getByRole("radio", { name: "Yes, please" }).check();
    await page.getByRole("button", { name: "Save and finish" }).click();
    await expect(page.getByTestId("ballot-entry").getByRole("listitem")).toHaveCount(3);
    await expectSound(page);

    await desk.getByRole("button", { name: "Close now" }).click();
    await desk.getByRole("dialog").getByRole("button", { name: "Close now" }).click();
    await expect(desk.getByRole("table", { name: "Turns" })).toContainText("Nothing");
    await expectSound(desk);
    await desk.getByRole("button", { name: "Carry out the draw" }).click();
    await desk.getByRole("dialog").getByRole("button", { name: "Carry out the draw" }).click();
    await expect(desk.getByRole("row", { name: /unlucky@parkett.example/ })).toContainText("No tickets");
    await expect(desk.getByText("The draw is done.")).toBeVisible();
    expect((await mailTo(shop, "unlucky@parkett.example", 3)).subject).toContain("no tickets this time");
    expect((await mailTo(shop, "lucky@parkett.example", 4)).subject).toContain("You were drawn");

    await page.reload();
    await expect(page.getByTestId("ballot-entry")).toContainText("You were drawn for");
    await page.getByRole("link", { name: "See the seats and pay" }).click();
    await page.getByLabel("I accept the terms").check();
    await page.getByRole("button", { name: /^Pay / }).click();
    await expect(page.getByText("Sandbox · no money moves")).toBeVisible();
    await page.getByRole("button", { name: "Approve the payment" }).click();
    await expect(page).toHaveURL(/\/order\/confirmed/);
    const [{ prize }] = await shop.get("/account/ballots");
    expect(prize).toMatchObject({ performanceId: dates[1].id, confirmed: true });
  } finally {
    await demo.sql("DELETE FROM ballots WHERE id = $1", ballotId);
  }
});

test("a teacher opens a programme with a new code, books, and answers the event's form", async ({
  page,
  otherPage: desk,
  shop,
  demo,
}) => {
  await desk.setViewportSize({ width: 1440, height: 900 });
  await logIn(desk, "admin", demo.url);
  await desk.goto(`${demo.url}/staff/programmes`);
  await desk.getByRole("link", { name: "Concerts for schools" }).click();
  await desk.getByLabel("New code").fill("class 3b");
  await desk.getByRole("button", { name: "Add the code" }).click();
  await expect(desk.getByRole("link", { name: "CLASS-3B" })).toBeVisible();
  await expectSound(desk);

  await register(shop, "teacher@parkett.example");
  await page.goto("/events/carnival-of-the-animals");
  await page
    .getByRole("link", { name: /^Enter a code: / })
    .first()
    .click();
  await page.getByLabel("Programme code").fill("PARKETT10");
  await page.getByRole("button", { name: "Show the performances" }).click();
  await expect(page.getByRole("alert")).toContainText("does not open this programme");
  await page.getByLabel("Programme code").fill(" class3b ");
  await page.getByRole("button", { name: "Show the performances" }).click();
  await expect(page.getByRole("link", { name: /^Get tickets: / })).toHaveCount(2);
  await expectSound(page);

  const [{ id }] = (await shop.get("/programmes/schools")).performances;
  const concert = await shop.concert((performance) => performance.id === id, "/performances?limit=200");
  await page.goto((await shop.buy(id, await shop.freeSeats(concert, 2))).orderUrl);
  await page.getByRole("link", { name: /^Answer a few questions/ }).click();
  await page.getByRole("button", { name: "Send the answers" }).click();
  await expect(page.getByRole("alert")).toHaveText("Please answer this question");
  await page.getByRole("checkbox", { name: "6–9" }).check();
  await page.getByRole("button", { name: "Send the answers" }).click();
  await expect(page.getByText("We have your answers.")).toBeVisible();
  await expectSound(page);
  await page.goto(`${(await shop.concert()).page}/form`);
  await expect(page.getByRole("heading", { name: "The event form could not be loaded" })).toBeVisible();

  await desk.goto(`${demo.url}/staff/answers`);
  await desk.getByLabel("Form", { exact: true }).selectOption({ label: concert.title });
  await expect(desk.getByRole("row", { name: /teacher@parkett.example/ })).toContainText("6–9");
  await expectSound(desk);
});

test("a customer answers the survey, and reads a page that staff have written", async ({
  page,
  otherPage: desk,
  shop,
  demo,
}) => {
  await desk.setViewportSize({ width: 1440, height: 900 });
  await logIn(desk, "admin", demo.url);
  await desk.goto(`${demo.url}/staff/account-pages/new`);
  await desk.getByLabel("Title").nth(0).fill("House rules");
  await desk.getByLabel("Title").nth(1).fill("Coats");
  await desk
    .getByLabel("Text, in Markdown")
    .fill("Leave **coats** <b>here</b>. [Not a link](javascript:void)");
  await desk.getByRole("checkbox", { name: "Anyone logged in" }).check();
  await expect(desk.locator("strong", { hasText: "coats" })).toBeVisible();
  await expectSound(desk);
  await desk.getByRole("button", { name: "Create the page" }).click();
  await desk.getByRole("link", { name: "House rules" }).click();

  await register(shop, "reader@parkett.example");
  await page.goto("/account/culture-survey");
  await page.getByRole("radio", { name: "Every month" }).check();
  await page.getByRole("button", { name: "Send the answers" }).click();
  await expect(page.getByText("We have your answers.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Every month" })).toBeChecked();
  await expectSound(page);

  await page.getByRole("link", { name: "House rules" }).click();
  await expect(page.getByText("Leave coats <b>here</b>. Not a link")).toBeVisible();
  await expect(page.getByRole("link", { name: "Not a link" })).toHaveCount(0);
  await page.getByRole("link", { name: "Before you come" }).click();
  await expect(page.getByRole("cell", { name: "Metro" })).toBeVisible();
  await page.getByRole("link", { name: "Good to know" }).click();
  await expect(page).toHaveURL(/\/account\/custom\/your-visit\/good-to-know$/);
  await expect(page.getByRole("heading", { name: "On the night" })).toBeVisible();
  await expectSound(page);

  await desk.getByRole("button", { name: "Delete" }).click();
  await desk.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(desk).toHaveURL(/account-pages$/);
  await page.goto("/account/custom/house-rules");
  await expect(page.getByRole("heading", { name: "This page could not be found" })).toBeVisible();
});
