import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { FREE, Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

const BLOCKED = 3;

test("staff block, allocate and reprice seats and pause the sale, and a customer's map follows", async ({
  page,
  otherPage,
  ownDemo,
  request,
}) => {
  test.slow();
  const { url } = await ownDemo.start();
  const shop = new Shop(request, url);
  const concert = await shop.concert(({ hall }) => hall.slug === "small-hall");
  const customer = await Hall.open(otherPage, concert);
  await logIn(page, "box-office", url);
  await page.goto(`${url}/staff/live/${concert.id}`);
  const staff = new Hall(page, concert, "staff-map");
  const inView = await customer.inView();
  const cheapest = concert.bands.length - 1;
  const atFirst = await shop.states(concert.id);
  const seats: number[] = concert.plan.seats
    .flatMap(({ type, band }, seat) =>
      !type && band < cheapest && atFirst[seat] === FREE && inView(seat) ? seat : [],
    )
    .slice(0, 3);
  const [first, second, third] = seats;
  const tool = (name: string) =>
    page.getByRole("group", { name: "Tool" }).getByRole("button", { name }).click();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  await tool("Lasso");
  const { x, y } = await staff.pointOf(first);
  await page.mouse.move(x - 5, y - 5);
  await page.mouse.down();
  for (const [dx, dy] of [
    [5, -5],
    [5, 5],
    [-5, 5],
  ]) {
    await page.mouse.move(x + dx, y + dy);
  }
  await page.mouse.up();
  await expect(page.getByRole("heading", { name: "1 seat selected" })).toBeVisible();
  await page.getByLabel("Reason (optional)").fill("Sound desk");
  await expectSound(page);
  await press("Block the seats");
  await expect(page.getByText("1 seat was changed.")).toBeVisible();
  await customer.expectLooks([first], "taken");

  await staff.click(second);
  await press("Allocate");
  await page.getByLabel("Name", { exact: true }).fill("Press");
  await press("Allocate the seats");
  await customer.expectLooks([second], "taken");

  const [before] = await customer.colours([third]);
  await expect(page.getByText("1 seat was changed.")).toBeVisible();
  await staff.click(third);
  await press("Change band");
  await page.getByRole("combobox", { name: "Price band" }).selectOption(`${cheapest}`);
  await press("Change the band");
  await expect.poll(async () => (await customer.colours([third]))[0]).not.toEqual(before);
  await expect(await customer.hover(third)).toContainText(
    `${concert.bands[cheapest].prices[0].amount / 100}`,
  );

  await page.getByRole("radio", { name: "Allocations" }).check();
  await page.getByRole("listitem", { name: "Press" }).getByRole("button", { name: "Release" }).click();
  await expect(page.getByRole("dialog")).toContainText("1 seat goes on general sale");
  await page.getByRole("dialog").getByRole("button", { name: "Release" }).click();
  await customer.expectLooks([second], "free");
  const states = await shop.states(concert.id);
  expect(seats.map((seat) => states[seat])).toEqual([BLOCKED, FREE, FREE]);

  await page.getByRole("radio", { name: "Controls" }).check();
  await press("Pause the sale");
  await page.getByRole("dialog").getByRole("button", { name: "Pause the sale" }).click();
  await expect(otherPage.getByRole("alert")).toContainText("The sale is paused");
  await press("Resume the sale");
  await expect(otherPage.getByRole("alert")).toHaveCount(0);

  await press("Add a waiting room");
  await page.getByLabel("Let in a minute").fill("120");
  await expectSound(page);
  await press("Create the waiting room");
  await press("Rate and times");
  await page.getByLabel("Let in a minute").fill("0");
  await press("Save");
  await expect(page.getByText("Halted")).toBeVisible();
  await expectSound(page);
});

test("an admin starts a rush, watches it to its end and deletes the rehearsal", async ({ page, shop }) => {
  const concert = await shop.concert();
  await logIn(page, "admin");
  await page.goto(`/staff/live/${concert.id}`);
  await page.getByRole("radio", { name: "Controls" }).check();
  await page.getByLabel("Buyers", { exact: true }).fill("12");
  await page.getByLabel("Over seconds").fill("1");
  await page.getByRole("button", { name: "Start a rush" }).click();
  await expect(page).not.toHaveURL(new RegExp(`/${concert.id}$`));
  await expect(page.getByRole("button", { name: "Start a rush" })).toHaveCount(0);
  await page.getByRole("radio", { name: "Controls" }).check();
  await expect(page.getByText("Checked: no seat was sold twice")).toBeVisible({ timeout: 60_000 });
  await expectSound(page);

  await page.getByRole("button", { name: "Delete the rehearsal" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the rehearsal" }).click();
  await expect(page).toHaveURL(new RegExp(`/${concert.id}$`));
  expect((await shop.get("/staff/rehearsals")).items).toEqual([]);
});
