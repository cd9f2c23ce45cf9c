import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { FREE, HELD } from "./support/shop";
import { expectSound } from "./support/sound";

const adjoin = ({ plan }, seats: number[]) =>
  seats.filter((seat) => seats.includes(plan.seats[seat].next)).length === seats.length - 1;

test("choosing by price holds seats together, and swaps them for others on request", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert();
  await page.goto(concert.page);
  await page.getByRole("link", { name: "Find the best seats for me" }).click();
  await expect(page).toHaveURL(/price-selection$/);
  const { name, priceTypeId } = concert.bands[2].prices[1];
  await page.getByRole("button", { name: `One more: ${name}` }).click();
  await page.getByRole("radio", { name: new RegExp(`^${concert.bands[2].name} `) }).check();
  await expectSound(page);
  await page.getByRole("button", { name: "Find 3 seats together" }).click();

  await expect(page).toHaveURL(concert.map);
  const first = await shop.heldSeats();
  expect(first.map((seat) => concert.plan.seats[seat].band)).toEqual([2, 2, 2]);
  expect(adjoin(concert, first)).toBe(true);
  await new Hall(page, concert).expectLooks(first, "mine");

  await page.getByRole("button", { name: "Show me others" }).click();
  await expect
    .poll(async () => (await shop.heldSeats()).filter((seat) => !first.includes(seat)))
    .toHaveLength(3);
  const { lines } = await shop.basket();
  expect(lines.map((line) => line.place.priceTypeId).sort()).toEqual(["60", "60", priceTypeId].sort());
  const states = await shop.states(concert.id);
  expect(first.map((seat) => states[seat])).toEqual([FREE, FREE, FREE]);
});

test("a party is split only after being asked", async ({ page, shop }) => {
  const concert = await shop.concert();
  const { plan } = concert;
  const states = await shop.states(concert.id);
  const ordinary = (seat) =>
    states[seat] === FREE && !["wheelchair", "companion"].includes(plan.seats[seat].type);
  const freeRun = (seat) => (ordinary(seat) ? 1 + freeRun(plan.seats[seat].next) : 0);
  const section = plan.sections.findIndex((_, index) => {
    const seats = plan.rows.filter((row) => row.section === index).flatMap((row) => row.seats);
    return seats.filter(ordinary).length >= 7 && seats.every((seat) => freeRun(seat) < 7);
  });
  await page.goto(`${concert.page}/price-selection`);
  for (let more = 0; more < 5; more++)
    await page
      .getByRole("button", { name: /^One more/ })
      .first()
      .click();
  await page.getByLabel("Part of the hall").selectOption(`${section}`);
  await page.getByRole("button", { name: "Find 7 seats together" }).click();
  await expect(page.getByRole("alert")).toContainText("You cannot all sit together");
  expect(await shop.heldSeats()).toEqual([]);
  await page.getByRole("button", { name: "Seat us apart" }).click();
  await expect(page.getByTestId("chosen-seat")).toHaveCount(7);
});

test("a wheelchair place comes with its companion, and the companion never alone", async ({ page, shop }) => {
  const concert = await shop.concert();
  await page.goto(`${concert.page}/price-selection`);
  await page.getByLabel("Wheelchair and companion").check();
  await page.getByRole("button", { name: "Find 2 seats together" }).click();
  await expect(page.getByTestId("chosen-seat")).toHaveCount(2);
  const types = (await shop.heldSeats()).map((seat) => concert.plan.seats[seat].type);
  expect(types.sort()).toEqual(["companion", "wheelchair"]);

  const wheelchair = page.getByTestId("chosen-seat").filter({ hasText: "Wheelchair place" });
  await wheelchair.getByRole("button", { name: /^Remove/ }).click();
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByRole("dialog")).toContainText("sold only with the wheelchair place");
  await expect(page).toHaveURL(concert.map);
});

test("the middle two of four are stopped on Continue, with a choice that leaves no gap", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert();
  const four = await shop.freeSeats(concert, 4);
  await shop.hold(concert.id, four.slice(1, 3));
  const hall = await Hall.open(page, concert);
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByRole("dialog")).toContainText("Please leave no seat on its own");
  await expectSound(page);
  await page.getByRole("button", { name: "Make this change" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const moved = await shop.heldSeats();
  expect(adjoin(concert, moved) && moved.length).toBe(2);
  await hall.expectChosen(moved);
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page).toHaveURL(/checkout\/basket$/);
});

test("a distanced performance sells and releases whole blocks", async ({ page, shop }) => {
  const concert = await shop.concert((it) => it.distanced && it.availability === "tickets", "/performances");
  const hall = await Hall.open(page, concert);
  const [states, inView] = [await shop.states(concert.id), await hall.inView()];
  const block = concert.blocks.find(
    (it) => it.length > 1 && it.every((seat) => states[seat] === FREE && inView(seat)),
  );
  await hall.click(block.at(-1));
  await hall.expectChosen(block);
  await page.getByRole("button", { name: "Continue" }).click();
  await page
    .getByRole("button", { name: /^Remove the block/ })
    .first()
    .click();
  await expect(page.getByText("Your basket is empty")).toBeVisible();
});

test("standing places are counted live and held by the head", async ({ page, shop, rival }) => {
  const concert = await shop.concert(({ hall }) => /studio/i.test(hall.name));
  const [area] = concert.plan.areas;
  const inArea = async (state) =>
    (await shop.states(concert.id)).slice(area.first, area.first + area.capacity).filter((it) => it === state)
      .length;
  const free = await inArea(FREE);
  const hall = await Hall.open(page, concert);
  const { x, y, width, height } = area.bounds;
  const middle = (await hall.camera()).onScreen({ x: x + width / 2, y: y + height / 2 });
  await page.mouse.click(middle.x, middle.y);
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText(`${free} places left`);
  await rival.call("PUT", `/basket/places/${concert.id}/0`, { quantity: 4 });
  await expect(sheet).toContainText(`${free - 4} places left`);
  await sheet.getByRole("button", { name: /^One more/ }).click();
  await expectSound(page);
  await sheet.getByRole("button", { name: "Hold 2 places" }).click();
  await expect(page.getByTestId("chosen-seat")).toHaveText([/Standing place/, /Standing place/]);
  expect(await inArea(HELD)).toBe(6);
});

test("a filter counts what it keeps, dims the rest and survives a reload", async ({ page, shop }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const [states, inView] = [await shop.states(concert.id), await hall.inView()];
  const [kept] = await shop.freeSeats(concert, 1, inView);
  const { band } = concert.plan.seats[kept];
  const [other] = await shop.freeSeats(
    concert,
    1,
    (seat) => inView(seat) && concert.plan.seats[seat].band !== band,
  );
  const matching = concert.plan.seats.filter((seat, index) => seat.band === band && states[index] === FREE);
  const before = await hall.colours([kept, other]);

  await page.getByRole("button", { name: "Filter" }).click();
  await page.getByRole("dialog").getByRole("checkbox").nth(band).click();
  await expectSound(page);
  await page.getByRole("button", { name: `Show ${matching.length} free seats` }).click();
  await page.reload();
  await hall.expectStatus("live");
  await expect(page.getByRole("button", { name: "Filter (1)" })).toBeVisible();
  await hall.expectLooks([kept], "free");
  const darkness = (colour) => 765 - colour[0] - colour[1] - colour[2];
  expect(darkness((await hall.colours([other]))[0])).toBeLessThan(darkness(before[1]) / 2);
});

test("the overview counts each section live, and leads to its view", async ({ page, shop, rival }) => {
  const concert = await shop.concert();
  const { plan } = concert;
  const hall = await Hall.open(page, concert);
  const opening = await hall.camera();
  const upstairs = (seat) => plan.sections[plan.rows[plan.seats[seat].row].section].floor === 2;
  const seats = await shop.freeSeats(concert, 2, upstairs);
  const free = (await shop.states(concert.id)).flatMap((state, seat) =>
    state === FREE && upstairs(seat) ? seat : [],
  );
  const lowest = Math.min(...free.map((seat) => concert.bands[plan.seats[seat].band].prices[0].amount));

  await page.getByRole("button", { name: "Sections" }).click();
  const floor = page.getByRole("button", { name: /^Floor 2/ });
  await expect(floor).toContainText(`${free.length} free · from SEK ${lowest / 100}`);
  await rival.hold(concert.id, seats);
  await expect(floor).toContainText(`${free.length - 2} free`);
  await expectSound(page);
  await floor.click();
  await expect(page).toHaveURL(`${concert.map}/floor-2`);
  await expect.poll(() => hall.pointOf(seats[0])).not.toEqual(opening.onScreen(plan.seats[seats[0]]));
});

test("the seat's sheet says where it is and draws the view", async ({ page, shop }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const seats = await shop.freeSeats(concert, 1, await hall.inView());
  const { x, y } = await hall.pointOf(seats[0]);
  await page.mouse.click(x, y, { button: "right" });
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText(/in front of you.*of the row.*You see the stage.*floor/);
  await expect(sheet.getByRole("img", { name: "View from the seat" })).toBeVisible();
  await expectSound(page);
  await sheet.getByRole("button", { name: "Choose this seat" }).click();
  await hall.expectChosen(seats);
});

test("the date is changed from the map, with the choice to let the seats go", async ({ page, shop }) => {
  const concert = await shop.concert();
  await shop.hold(concert.id, await shop.freeSeats(concert, 2));
  await Hall.open(page, concert);
  await page.getByRole("button", { name: "Change date" }).click();
  await expect(page.getByRole("dialog")).toContainText("Your 2 seats on this date stay in the basket");
  await expectSound(page);
  await page.getByRole("button", { name: "Release them" }).click();
  await expect.poll(() => shop.heldSeats()).toEqual([]);
  await page
    .getByRole("link", { name: /^Get tickets/ })
    .first()
    .click();
  await expect(page).toHaveURL(new RegExp(`/${concert.eventSlug}/(?!${concert.id}/)\\d+/syos$`));
  await expect(page.getByRole("dialog")).toBeHidden();
});
