import { existsSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { fromRoot } from "./support/demo";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { goToProvider, Shop, SOLD } from "./support/shop";

async function twoWindows(shop: Shop, buyer: Page, onlooker: Page) {
  const concert = await shop.concert();
  await buyer.goto(shop.url);
  await buyer.getByRole("link", { name: /^Choose seats/ }).click();
  await expect(buyer).toHaveURL(concert.map);
  const mine = new Hall(buyer, concert);
  await mine.expectStatus("live");
  const theirs = await Hall.open(onlooker, concert);
  const seats = await shop.freeSeats(concert, 1, await mine.inView());
  const [seat] = seats;
  await theirs.expectLooks(seats, "free");

  await mine.click(seat);
  await mine.expectLooks(seats, "mine");
  await theirs.expectLooks(seats, "taken");
  await expect(await theirs.hover(seat)).toContainText("In another basket");

  await mine.click(seat);
  await theirs.expectLooks(seats, "free");
  await mine.click(seat);
  await mine.expectChosen(seats);

  await buyer.getByRole("button", { name: "Continue" }).click();
  await buyer.getByRole("button", { name: "Go to checkout" }).click();
  await goToProvider(buyer);
  await buyer.getByRole("button", { name: "Approve the payment" }).click();

  await expect(buyer).toHaveURL(/\/order\/confirmed\?order=/);
  const ticket = buyer.getByTestId("ticket");
  const { label, row } = concert.plan.seats[seat];
  await expect(ticket).toContainText(`Row${concert.plan.rows[row].label}Seat${label}`);
  const number = await ticket.getByTestId("ticket-number").innerText();
  expect(number).toMatch(/^99\d{18}$/);
  const picture = PNG.sync.read(await ticket.screenshot());
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data).toBe(number);

  await expect(await theirs.hover(seat)).toContainText("Sold");
  expect((await shop.states(concert.id))[seat]).toBe(SOLD);
}

test("a seat taken in one window is seen in the other, and becomes a ticket", async ({
  shop,
  page,
  otherPage,
}) => {
  await twoWindows(shop, page, otherPage);
});

for (const plan of ["svg-assets/small-hall.svg", "../shared/plans/merkin-hall-inkscape.svg"]) {
  test(`the same story in a hall from ${plan.split("/").at(-1)}`, async ({ ownDemo, page, otherPage }) => {
    test.skip(!existsSync(fromRoot(plan)), "this public plan is not beside the checkout");
    await ownDemo.start("--plan", fromRoot(plan));
    await twoWindows(new Shop(page.request, ownDemo.url), page, otherPage);
  });
}
