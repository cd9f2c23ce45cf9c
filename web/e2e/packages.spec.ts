import { expect, type Page } from "@playwright/test";
import { register } from "./support/customer";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { mailTo } from "./support/inbox";
import { FREE, goToProvider, type Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

async function named(shop: Shop, name: string) {
  const { items } = await shop.get("/packages");
  return shop.get(`/packages/${items.find((offer) => offer.name === name).id}`);
}

async function pay(page: Page, tickets: number) {
  await page.getByRole("button", { name: "Go to checkout" }).click();
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByTestId("ticket")).toHaveCount(tickets);
}

/** A hall's map, and its ordinary seats in view by the number of dates on which they are taken. */
async function hallOver(page: Page, shop: Shop, dates) {
  const plan = await shop.get(`/plans/${dates[0].planHash}`);
  const hall = new Hall(page, { plan });
  await hall.expectStatus("live");
  const inView = await hall.inView();
  const states = await Promise.all(dates.map(({ performanceId }) => shop.states(performanceId)));
  const takenOn = (count: number): number[] =>
    plan.seats.flatMap((seat, index) =>
      !seat.type && inView(index) && states.filter((on) => on[index] !== FREE).length === count ? index : [],
    );
  return { hall, takenOn };
}

test("a series of six concerts in two halls is bought for two on the live map, and its card admits both", async ({
  page,
  shop,
  rival,
  demo,
}) => {
  await register(shop, "series@example.com");
  const series = await named(shop, "The Grand Series");
  const dates = series.concerts.map((concert, at) => concert.dates[at === 4 ? 1 : 0]);
  await page.goto("/listings-packages");
  await expect(page.getByTestId("package")).toHaveCount(6);
  await expectSound(page);
  await page.getByRole("link", { name: series.name }).click();
  await page.getByRole("link", { name: "Choose dates" }).click();
  await page.getByRole("group", { name: "Boléro" }).getByRole("radio").nth(1).click();
  await expect(page).toHaveURL(new RegExp(`-${dates[4].performanceId}-`));
  await page.reload();
  await expect(page.getByRole("group", { name: "Boléro" }).getByRole("radio").nth(1)).toBeChecked();
  await expectSound(page);
  await page.getByRole("link", { name: "Choose seats" }).click();

  const small = await hallOver(page, shop, dates.slice(0, 1));
  const pair = small.takenOn(0).slice(0, 2);
  for (const seat of pair) await small.hall.click(seat);
  await small.hall.expectChosen(pair);
  await page.getByRole("button", { name: "Next: Concert Hall" }).click();

  await expect(page.getByText("5 concerts · Concert Hall")).toBeVisible();
  const { hall, takenOn } = await hallOver(page, shop, dates.slice(1));
  const [first, second] = [takenOn(0).at(0), takenOn(0).at(-1)];
  await hall.click(first);
  await hall.expectChosen([first]);
  await rival.hold(dates[2].performanceId, [second]);
  await expect(async () => {
    await page.mouse.move(0, 0);
    await expect(await hall.hover(second)).toContainText("Taken on one date", { timeout: 1000 });
  }).toPass();
  await hall.click(second);
  await expect(page.getByRole("dialog")).toContainText(
    /free except at Sibelius.*The nearest seat that night/s,
  );
  await expectSound(page);
  await page.getByRole("button", { name: "Take them" }).click();
  await hall.expectChosen([first, second]);
  await page.getByRole("button", { name: "Continue" }).click();

  await expect(page.getByTestId("package-concert")).toHaveCount(6);
  await page.getByRole("button", { name: "Remove Boléro" }).click();
  await expect(page.getByRole("dialog")).toContainText("cannot be removed by itself");
  await expectSound(page);
  await page.getByRole("button", { name: "Keep my seats" }).click();
  await pay(page, 12);

  await page.goto("/account/subscriptions");
  await page.getByRole("button", { name: "Change date: Boléro" }).click();
  await page.getByRole("button", { name: "Change to this date" }).click();
  await expect(page.getByText("The date is changed")).toBeVisible();
  await expectSound(page);
  await page.getByRole("link", { name: "Show the card" }).click();
  const card = await page.getByTestId("ticket-number").innerText();
  await expectSound(page);

  await logIn(page, "door");
  await page.goto(`/staff/door?performance=${series.concerts[4].dates[0].performanceId}&door=North`);
  for (const answer of [/Admitted.*1 of 2 in/s, /Admitted.*2 of 2 in/s, /Already used/]) {
    await expect(page.getByTestId("answer")).toBeVisible();
    await page.keyboard.type(`${card}\n`);
    await expect(page.getByTestId("answer")).toContainText(answer);
  }
  await demo.run("audit");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a flex package counts what is missing, survives a reload, and loses its discount below the minimum", async ({
    page,
    shop,
  }) => {
    const { id } = await named(shop, "Pick Three");
    const counter = page.getByTestId("counter");
    async function add(title: string, then: string | RegExp) {
      await page.getByLabel(`Price band: ${title}`).selectOption("D");
      await page.getByRole("button", { name: `Add ${title}` }).click();
      await expect(counter).toContainText(then);
    }
    await page.goto(`/package-builder/${id}`);
    await add("Boléro", "Choose 2 more concerts");
    await add("The Magic Flute", "Choose 1 more concert");
    await page.reload();
    await expect(counter).toContainText(/Choose 1 more concert.*15% off: SEK/);
    await add("Sibelius and the Swans", /3 concerts for.*You save/);
    await expectSound(page);
    const singles = async () => (await shop.basket()).lines.reduce((sum, line) => sum + line.bundle.alone, 0);
    expect((await shop.basket()).total).toBe((await singles()) * 0.85);

    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByTestId("package-lines").getByRole("button", { name: "Remove Boléro" }).click();
    await expect(page.getByRole("dialog")).toContainText("The discount goes");
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await expect(page.getByRole("alert")).toContainText("Add 1 more concert to get the discount");
    expect((await shop.basket()).total).toBe(await singles());
    await expectSound(page);
    await page.getByRole("link", { name: "Add or change concerts" }).click();
    await add("Boléro", /3 concerts for/);
    await page.getByRole("button", { name: "Continue" }).click();
    await pay(page, 6);
  });

  test("a super package takes a further tenth off two packages chosen by price", async ({ page, shop }) => {
    const { id } = await named(shop, "Double Bill");
    await page.goto(`/super-package-builder/${id}`);
    let listed = 0;
    for (const [name, then] of [
      ["Voices", "Choose 1 more package"],
      ["Up Close", "You have a further 10% off"],
    ]) {
      await page.getByRole("link", { name }).click();
      await page.getByRole("link", { name: "Find the best seats for me" }).click();
      await page.getByRole("radio").last().check();
      await expectSound(page);
      listed += 100 * Number((await page.getByTestId("total").innerText()).replace(/\D/g, ""));
      await page.getByRole("button", { name: "Find the best seats" }).click();
      await expect(page.getByTestId("counter")).toContainText(then);
    }
    await expectSound(page);
    // Each of the twelve tickets is rounded by itself.
    expect(Math.abs((await shop.basket()).total - 0.9 * listed)).toBeLessThanOrEqual(6);
    await page.getByRole("button", { name: "Continue" }).click();
    await pay(page, 12);
  });
});

test("staff roll a series into the next season, and a subscriber renews", async ({
  page,
  shop,
  otherPage,
  demo,
}) => {
  const email = "renewer@example.com";
  await register(shop, email);
  const series = await named(shop, "The Grand Series");
  const { total, lines } = await shop.call("PUT", `/basket/packages/${series.id}/best-seats`, {
    dates: series.concerts.map(({ dates }) => ({ performanceId: dates[0].performanceId, band: "E" })),
    tickets: [{ priceTypeId: "60", quantity: 2 }],
  });
  const { paymentUrl } = await shop.call("POST", "/checkout", { acceptTerms: true, expectedTotal: total });
  await shop.request.post(paymentUrl, { data: { outcome: "paid" } });
  await mailTo(shop, email, 2);

  const desk = otherPage;
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 11);
  await logIn(desk, "admin", demo.url);
  await desk.goto(`${demo.url}/staff/packages`);
  await desk.getByRole("link", { name: "Next season of The Grand Series" }).click();
  await desk.getByLabel("Name", { exact: true }).fill("The Late Series");
  for (const concert of [1, 2]) {
    await desk.getByLabel("Add a concert").selectOption({ label: "Mahler’s Resurrection" });
    await expect(desk.getByRole("group", { name: `${concert}. Mahler` })).toBeVisible();
  }
  await desk.getByRole("button", { name: "Fill in all prices" }).click();
  await desk.getByLabel("Opens").fill(`${inDays(12)}10:00`);
  await desk.getByLabel("Published").check();
  await expectSound(desk);
  await desk.getByRole("button", { name: "Save" }).click();
  await desk.getByLabel("Renew by").fill(`${inDays(10)}18:00`);
  await desk.getByRole("button", { name: "Reserve their seats" }).click();
  await desk.getByRole("button", { name: "Reserve and mail" }).click();
  const row = desk.getByRole("table", { name: "Renewals" }).getByRole("row", { name: new RegExp(email) });
  await expect(row).toContainText("Not yet renewed");
  await expectSound(desk);

  expect((await mailTo(shop, email, 3)).subject).toBe("Your seats in The Late Series are waiting for you");
  await expect(desk.getByText("Being reserved")).toHaveCount(0);
  await page.goto("/account/subscriptions");
  await expect(page.getByTestId("renewal")).toContainText("Your seats are kept for you until");
  await expectSound(page);
  await page.getByRole("button", { name: "Change seats or dates" }).click();
  const own = lines.slice(-2).map(({ seat }) => seat);
  await new Hall(page, {}).expectChosen(own);
  await page.getByRole("button", { name: "Continue" }).click();
  await pay(page, 4);

  await desk.reload();
  await expect(row).toContainText("Renewed");
  await desk.getByLabel("Only those who have not renewed").check();
  await expect(row).toHaveCount(0);
  await demo.run("audit");
});
