import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { SOLD } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

const figure = (page: Page, name: string) => page.locator(`[data-figure=${name}]`);
const inEnglish = (count: number) => count.toLocaleString("en-GB");

/** A seat's radius on the screen, and the colour at a distance from its centre. */
async function around(hall: Hall, seat: number) {
  const { scale, onScreen } = await hall.camera();
  const { x, y } = onScreen(hall.concert.plan.seats[seat]);
  await hall.page.mouse.move(0, 0);
  const clip = { x: Math.floor(x) - 40, y: Math.floor(y) - 40, width: 80, height: 80 };
  const { data } = PNG.sync.read(await hall.page.screenshot({ clip, scale: "css" }));
  function colourAt(right: number, down: number) {
    const at = 4 * (Math.floor(y + down - clip.y) * clip.width + Math.floor(x + right - clip.x));
    return [...data.subarray(at, at + 3)];
  }
  return { radius: hall.concert.plan.seats[seat].radius * scale, colourAt };
}

/** The state of a seat, by the colour that it has on the screen above its number. */
async function stateOnScreen(hall: Hall, seat: number) {
  const { radius, colourAt } = await around(hall, seat);
  const [red, green, blue] = colourAt(0, -0.6 * radius);
  if (red > 2 * green) return "sold";
  if (red - blue > 100) return "inBasket";
  return blue - red > 100 ? "paying" : "free";
}

/** Whether four slanting lines of ink point at a seat. */
async function isMarked(hall: Hall, seat: number) {
  const { radius, colourAt } = await around(hall, seat);
  const reach = (radius * 1.15 + 8) * Math.SQRT1_2;
  const corners = [-reach, reach].flatMap((right) => [colourAt(right, -reach), colourAt(right, reach)]);
  return corners.every((colour) => Math.max(...colour) < 70);
}

/** Zooms in on a seat, as a click on a sale in the feed does. */
async function showLatestSale(page: Page) {
  await page.getByRole("list", { name: "Latest sales" }).getByRole("button").first().click();
}

test("staff watch a seat go from basket to sale, find its order and replay the on-sale", async ({
  page,
  rival,
}) => {
  const concert = await rival.concert();
  const [bought, next, last] = await rival.freeSeats(concert, 3);
  await rival.buy(concert.id, [bought]);
  const sold = (await rival.states(concert.id)).filter((state) => state === SOLD).length;
  let wholeLists = 0;
  page.on("request", (request) => {
    if (request.url().includes("allSales=true")) wholeLists++;
  });

  await logIn(page, "admin");
  await page.goto("/staff/live");
  const link = page.locator(`a[href="/staff/live/${concert.id}"]`);
  await expect(page.getByRole("row").filter({ has: link })).toContainText(inEnglish(sold));
  await expectSound(page);
  await link.click();
  const hall = new Hall(page, concert, "staff-map");
  await hall.expectStatus("live");
  await expect(figure(page, "sold")).toHaveText(inEnglish(sold));
  await showLatestSale(page);

  const { total } = await rival.hold(concert.id, [next, last]);
  await expect.poll(() => stateOnScreen(hall, next)).toBe("inBasket");
  const guest = {
    name: "Åsa <b>Öberg</b>",
    email: "asa@example.com",
    acceptTerms: true,
    expectedTotal: total,
  };
  const order = await rival.call("POST", "/checkout", guest);
  await expect.poll(() => stateOnScreen(hall, next)).toBe("paying");
  await expect(await rival.request.post(order.paymentUrl, { data: { outcome: "paid" } })).toBeOK();
  await expect.poll(() => stateOnScreen(hall, next)).toBe("sold");
  await expect(figure(page, "sold")).toHaveText(inEnglish(sold + 2));
  expect(wholeLists).toBe(1);

  expect(await isMarked(hall, next)).toBe(false);
  await hall.click(next);
  await expect.poll(() => isMarked(hall, next)).toBe(true);
  await expect(page.getByText(guest.name)).toBeVisible();
  await expect(page.getByRole("link", { name: /^Order \d+$/ })).toHaveAttribute(
    "href",
    /^\/staff\/orders\/./,
  );
  await expectSound(page);

  const slider = page.getByRole("slider", { name: "Replay the sale" });
  await slider.press("ArrowLeft");
  await slider.press("ArrowLeft");
  await expect(figure(page, "sold")).toHaveText(inEnglish(sold));
  await expect.poll(() => stateOnScreen(hall, next)).toBe("free");
  await slider.press("Home");
  await expect(figure(page, "sold")).toHaveText("0");
  await page.getByRole("button", { name: "Replay", exact: true }).click();
  await expect(figure(page, "sold")).not.toHaveText("0");
  await page.getByRole("button", { name: "Now", exact: true }).click();
  await expect(figure(page, "sold")).toHaveText(inEnglish(sold + 2));
});

test("a monitor's screen names nobody, and says when its figures are old", async ({ page, rival }) => {
  const concert = await rival.concert();
  await rival.buy(concert.id, await rival.freeSeats(concert, 1));
  await page.emulateMedia({ colorScheme: "dark" });
  await logIn(page, "monitor");
  await page.goto(`/staff/live/${concert.id}`);
  await showLatestSale(page);
  await expect(page.getByRole("term").filter({ hasText: "Time of sale" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Test Buyer|Order \d/);

  await page.getByRole("radio", { name: "Price type" }).check();
  await expect(page.getByRole("listitem").filter({ hasText: /^Senior \d/ })).toBeVisible();
  await expectSound(page);

  await page.route("**/api/v1/staff/live/*", (route) => route.abort());
  await expect(page.getByRole("alert")).toContainText("The figures are from");
  await page.unrouteAll();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a draft has a map, painted without the socket", async ({ page, demo }) => {
  const [{ id }] = await demo.sql(
    "UPDATE performances SET publish_at = NULL WHERE id = (SELECT max(id) FROM performances WHERE sale_from > now()) RETURNING id",
  );
  try {
    await logIn(page, "admin");
    await page.goto(`/staff/live/${id}`);
    await expect(page.getByText("Draft", { exact: true })).toBeVisible();
    await expect(page.getByRole("listitem").filter({ hasText: /^Free/ })).toHaveText(
      `Free ${await figure(page, "left").innerText()}`,
    );
  } finally {
    await demo.sql("UPDATE performances SET publish_at = now() WHERE id = $1", id);
  }
});
