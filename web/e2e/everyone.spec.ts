import { expect, type Locator, type Page } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { currentStep, FREE, goToProvider, SOLD } from "./support/shop";
import { expectSound } from "./support/sound";

/** Reaches a control by Tab alone. */
async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${control}`);
}

async function enter(page: Page, control: Locator) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("two seats side by side are bought by keyboard alone", async ({ page, shop }) => {
  const concert = await shop.concert();
  const { seats } = concert.plan;
  const states = await shop.states(concert.id);
  await page.goto(shop.url);
  await enter(page, page.getByRole("link", { name: /^Choose seats/ }));
  const hall = new Hall(page, concert);
  await hall.expectStatus("live");
  await tabTo(page, hall.root);
  await page.keyboard.press("?");
  await expect(page.getByTestId("shortcuts")).toContainText("Choose or release the seat");
  await expectSound(page);
  await page.keyboard.press("Escape");
  await expect(hall.root).toBeFocused();

  // Row by row, from its left end, to the first stretch where two can sit without stranding a seat.
  const focused = async () => Number(await hall.root.getAttribute("data-focus"));
  const stretchFrom = (seat) =>
    states[seat] === FREE && !seats[seat].type ? 1 + stretchFrom(seats[seat].next) : 0;
  const suits = (seat) => states[seats[seat].previous] !== FREE && stretchFrom(seat) > 3;
  await page.keyboard.press("Home");
  for (let step = 1; !suits(await focused()); step++) {
    expect(step).toBeLessThan(200);
    for (const key of step % 10 === 0 ? ["ArrowDown", "Home"] : ["ArrowRight"])
      await page.keyboard.press(key);
  }
  const first = await focused();
  await expect(page.getByTestId("map-speech")).toContainText(`seat ${seats[first].label}. Free. SEK`);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("map-speech")).toContainText("Your seat");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  const pair = [first, seats[first].next];
  await hall.expectChosen(pair);

  await enter(page, page.getByRole("button", { name: "Continue" }));
  await enter(page, page.getByRole("button", { name: "Go to checkout" }));
  await tabTo(page, page.getByLabel("Name", { exact: true }));
  await page.keyboard.type("Åsa Öberg");
  await tabTo(page, page.getByLabel("Email address for the tickets"));
  await page.keyboard.type("keys@example.com");
  await page.keyboard.press("Enter");
  const onward = (step) => page.locator(`[data-step=${step}]`).getByRole("button", { name: "Continue" });
  await expect(onward("delivery")).toBeVisible();
  for (let step = "delivery"; step !== "review"; step = await currentStep(page)) {
    await enter(page, onward(step));
    await expect(page.locator(`[data-step=${step}]`)).toHaveCount(0);
  }
  await tabTo(page, page.getByLabel("I accept the terms"));
  await page.keyboard.press("Space");
  await enter(page, onward("review"));
  await enter(page, page.getByRole("button", { name: /^Pay / }));
  await enter(page, page.getByRole("button", { name: "Approve the payment" }));
  await expect(page.getByTestId("ticket")).toHaveCount(2);
  const after = await shop.states(concert.id);
  expect(pair.map((seat) => after[seat])).toEqual([SOLD, SOLD]);
});

test("the list is live, in natural order, and says when the focused seat is lost", async ({
  page,
  shop,
  rival,
}) => {
  const concert = await shop.concert();
  const { plan } = concert;
  const [mine, lost] = await shop.freeSeats(
    concert,
    2,
    (seat) => plan.rows[plan.seats[seat].row].seats.length > 11,
  );
  const row = plan.rows[plan.seats[mine].row];
  await page.goto(`${concert.map}/${plan.sections[row.section].slug}`);
  await enter(page, page.getByRole("button", { name: "List" }));
  await enter(page, page.locator("summary", { hasText: new RegExp(`^Row ${row.label} \\d`) }));
  const button = (seat) => page.getByTestId("seat-list").locator(`[data-seat="${seat}"]`);
  const numbers = row.seats.map((seat) => Number(plan.seats[seat].label)).sort((a, b) => a - b);
  await expect(page.getByTestId("seat-list").locator("[data-seat] b")).toHaveText(
    numbers.map((n) => `Seat ${n}`),
  );

  await enter(page, button(mine));
  await expect(button(mine)).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => shop.heldSeats()).toEqual([mine]);
  await button(lost).focus();
  await rival.hold(concert.id, [lost]);
  await expect(page.getByRole("status").filter({ hasText: "was just taken by someone else" })).toHaveCount(1);
  await expect(button(lost)).toContainText("In another basket");
  await expect(button(lost)).toBeFocused();
  await expectSound(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two seats side by side are bought by touch", async ({ page, shop }) => {
    const concert = await shop.concert();
    const hall = await Hall.open(page, concert);
    const seats = await shop.freeSeats(concert, 2, (seat) => seat > 200);
    const far = (await hall.camera()).scale;
    await hall.touch(seats[0]);
    await expect.poll(async () => (await hall.camera()).scale).toBeGreaterThan(2 * far);
    for (const seat of seats) await hall.touch(seat);
    await hall.expectChosen(seats);
    await page.getByRole("button", { name: "View from the seat" }).tap();
    await expectSound(page);
    await page.getByRole("button", { name: "Close" }).tap();

    await page.getByRole("button", { name: "Continue" }).tap();
    await page.getByRole("button", { name: "Go to checkout" }).tap();
    await goToProvider(page);
    await page.getByRole("button", { name: "Approve the payment" }).tap();
    await expect(page.getByTestId("ticket")).toHaveCount(2);
  });
});

test.describe("at 320 px with double text size, forced colours and no motion", () => {
  test.use({
    viewport: { width: 320, height: 640 },
    contextOptions: { reducedMotion: "reduce", forcedColors: "active" },
  });

  test("every way of choosing fits, and seats can be taken to the basket", async ({ page, shop }) => {
    const concert = await shop.concert();
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.enable");
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await Hall.open(page, concert);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    await expectSound(page);
    for (const tool of ["Filter", "Sections", "Change date", "Best seats"]) {
      await page.getByRole("button", { name: tool }).click();
      const sheet = page.getByRole("dialog");
      expect(await sheet.evaluate((it) => it.scrollWidth - it.clientWidth), tool).toBe(0);
      if (tool !== "Best seats") await page.keyboard.press("Escape");
    }
    await page.getByRole("button", { name: "Find 2 seats together" }).click();
    await page.getByRole("button", { name: "List" }).click();
    await expectSound(page);
    await page.getByRole("button", { name: "Continue" }).click();
    await expect(page.getByTestId("ticket-line")).toHaveCount(2);
    await expectSound(page);
  });
});
