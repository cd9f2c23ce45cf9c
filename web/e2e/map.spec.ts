import { expect } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { FREE, HELD } from "./support/shop";

test("Back, a reload and a second tab all show one basket", async ({ page, context, shop }) => {
  const concert = await shop.concert();
  const first = await Hall.open(page, concert);
  const seats = await shop.freeSeats(concert, 4, await first.inView());
  await first.click(seats[0]);
  await first.click(seats[1]);
  await first.expectChosen(seats.slice(0, 2));
  const { heldUntil } = await shop.basket();
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByRole("heading", { name: "Basket" })).toBeVisible();
  await page.goBack();
  await page.reload();
  await first.expectStatus("live");

  const second = await Hall.open(await context.newPage(), concert);
  await second.click(seats[2]);

  for (const tab of [first, second]) {
    await tab.expectChosen(seats.slice(0, 3));
    await tab.expectLooks(seats.slice(0, 3), "mine");
  }
  const basket = await shop.basket();
  expect(basket.heldUntil).toBe(heldUntil);
  const total = `SEK ${(basket.total / 100).toLocaleString("en-GB")}`;
  for (const tab of [first, second]) await expect(tab.page.getByTestId("total")).toHaveText(total);
  const countdowns = () => Promise.all([first, second].map((tab) => tab.page.getByRole("timer").innerText()));
  await expect.poll(async () => new Set(await countdowns()).size).toBe(1);
});

for (const taps of [5, 6]) {
  test(`${taps} quick taps on a slow link end in the state of the last`, async ({ page, shop }) => {
    const concert = await shop.concert();
    const hall = await Hall.open(page, concert);
    const seats = await shop.freeSeats(concert, 1, await hall.inView());
    let letThrough = () => {};
    const slowLink = new Promise<void>((resolve) => {
      letThrough = resolve;
    });
    let underWay = 0;
    await page.route("**/api/v1/basket/tickets**", async (route) => {
      underWay++;
      const response = await route.fetch();
      await slowLink;
      await route.fulfill({ response });
      underWay--;
    });

    for (let tap = 0; tap < taps; tap++) await hall.click(seats[0]);
    const held = taps % 2 === 1;
    await hall.expectLooks(seats, held ? "mine" : "free");
    letThrough();

    await expect.poll(() => shop.heldSeats()).toEqual(held ? seats : []);
    await expect.poll(() => underWay).toBe(0);
    await hall.expectChosen(held ? seats : []);
    await hall.expectLooks(seats, held ? "mine" : "free");
    expect((await shop.states(concert.id))[seats[0]]).toBe(held ? HELD : FREE);
  });
}

test("a tap that loses the race is undone, with the reason", async ({ page, shop, rival }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const seats = await shop.freeSeats(concert, 1, await hall.inView());
  await page.route("**/api/v1/basket/tickets", async (route) => {
    await rival.hold(concert.id, seats);
    await route.continue();
  });
  await hall.click(seats[0]);
  await expect(page.getByRole("alert")).toContainText("Someone else was just ahead of you");
  await hall.expectChosen([]);
  await hall.expectLooks(seats, "taken");
});

test("the tenth seat is refused, with the number to call", async ({ page, shop }) => {
  const concert = await shop.concert();
  for (let party = 0; party < 3; party++) await shop.hold(concert.id, await shop.freeSeats(concert, 3));
  const hall = await Hall.open(page, concert);
  await expect(page.getByTestId("chosen-seat")).toHaveCount(9);
  await hall.click((await shop.freeSeats(concert, 1, await hall.inView()))[0]);
  await expect(page.getByRole("alert")).toContainText(
    "You can book max 9 tickets online, call 08-465 004 00",
  );
  expect(await shop.heldSeats()).toHaveLength(9);
});

test("hovering shows a seat's details, and the legend its price", async ({ page, shop }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const [seat] = await shop.freeSeats(concert, 1, await hall.inView());
  const { row, label, band } = concert.plan.seats[seat];
  const price = `SEK ${concert.bands[band].prices[0].amount / 100}`;
  const details = await hall.hover(seat);
  await expect(details).toContainText(`Row ${concert.plan.rows[row].label}, seat ${label}`);
  await expect(details).toContainText(price);
  await expect(page.getByTestId("legend")).toContainText(`${concert.bands[band].name} ${price}`);
});

test("the wheel, a drag and the buttons move the map and choose nothing", async ({ page, shop }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const [seat] = await shop.freeSeats(concert, 1, await hall.inView());
  const scale = async () => (await hall.camera()).scale;
  const opening = await scale();

  await hall.hover(seat);
  await page.mouse.wheel(0, -600);
  await expect.poll(scale).toBeGreaterThan(opening);

  const before = await hall.pointOf(seat);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x - 40, before.y - 60, { steps: 5 });
  await expect.poll(async () => Math.round((await hall.pointOf(seat)).y - before.y)).toBe(-60);
  await page.mouse.up();

  const zoomed = await scale();
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(scale).toBeGreaterThan(zoomed);
  await page.getByRole("button", { name: "Show the whole hall" }).click();
  await expect.poll(scale).toBeLessThan(opening);
  expect(await shop.heldSeats()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the whole hall zooms in, and the next one holds the seat", async ({ page, shop }) => {
    const concert = await shop.concert();
    const hall = await Hall.open(page, concert);
    const seats = await shop.freeSeats(concert, 1, (seat) => seat > 100);
    const far = (await hall.camera()).scale;
    await hall.touch(seats[0]);
    await expect.poll(async () => (await hall.camera()).scale).toBeGreaterThan(2 * far);
    expect(await shop.heldSeats()).toEqual([]);

    await hall.touch(seats[0]);
    await hall.expectChosen(seats);
    await expect(page.getByTestId("seat-details")).toContainText("Your seat");
  });

  test("pan, add a finger, pinch, lift one and pan on: the hall stays under the fingers", async ({
    page,
    shop,
  }) => {
    const concert = await shop.concert();
    const hall = await Hall.open(page, concert);
    const [seat] = await shop.freeSeats(concert, 1, (index) => index > 300);
    await hall.touch(seat);
    await expect.poll(async () => (await hall.camera()).scale).toBeGreaterThan(1);
    const { scale } = await hall.camera();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = { ...(await hall.pointOf(seat)), id: 0 };
    const expectUnderFinger = () =>
      expect
        .poll(async () => {
          const at = await hall.pointOf(seat);
          return Math.hypot(at.x - finger.x, at.y - finger.y);
        })
        .toBeLessThan(2);

    await touch("touchStart", finger);
    finger.y -= 40;
    await touch("touchMove", finger);
    await expectUnderFinger();
    const thumb = { x: finger.x, y: finger.y + 100, id: 1 };
    await touch("touchStart", finger, thumb);
    finger.y -= 20;
    thumb.y += 30;
    await touch("touchMove", finger, thumb);
    await expectUnderFinger();
    expect((await hall.camera()).scale / scale).toBeCloseTo(1.5, 1);
    await touch("touchEnd", thumb);
    finger.y += 50;
    await touch("touchMove", finger);
    await expectUnderFinger();
    await touch("touchEnd");

    await hall.expectChosen([]);
    expect(await shop.heldSeats()).toEqual([]);
  });
});
