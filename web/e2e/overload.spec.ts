import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";

test("a tap that a busy shop turns away waits under a notice, and then holds its seat", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const [seat] = await shop.freeSeats(concert, 1, await hall.inView());
  let busy = true;
  let refusals = 0;
  await page.route("**/api/v1/basket/tickets", (route) => {
    if (!busy) return route.continue();
    refusals++;
    return route.fulfill({ status: 503, headers: { "Retry-After": "1" }, json: { code: "overloaded" } });
  });

  await hall.click(seat);
  const notice = page.getByRole("status").getByText("Many people are here right now");
  await expect(notice).toBeInViewport();
  await expect.poll(() => refusals).toBeGreaterThan(1);
  expect((await shop.states(concert.id))[seat]).toBe(0);

  busy = false;
  await expect(notice).toBeHidden({ timeout: 30_000 });
  await hall.expectChosen([seat]);
  expect((await shop.states(concert.id))[seat]).toBe(1);
});
