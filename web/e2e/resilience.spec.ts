import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { Hall } from "./support/hall";
import { Shop } from "./support/shop";

test("a page that slept while ten seats were sold is right within 2 s of its own clock", async ({
  page,
  shop,
  rival,
}) => {
  const concert = await shop.concert();
  // A sleeping phone's socket dies without a word.
  let dead = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => dead || socket.send(message));
  });
  await page.clock.install();
  const hall = await Hall.open(page, concert);
  const inView = await hall.inView();
  dead = true;
  await page.clock.pauseAt(Date.now() + 2500);

  const sold: number[] = [];
  for (let order = 0; order < 5; order++) {
    const seats = await rival.freeSeats(concert, 2, inView);
    await rival.buy(concert.id, seats);
    sold.push(...seats);
  }
  expect(await hall.looks(sold)).toEqual(sold.map(() => "free"));

  await page.clock.setSystemTime(Date.now() + 10 * 60_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(500);
  const free = (await shop.states(concert.id)).filter((state) => state === 0).length;
  await expect(page.getByText(`${free.toLocaleString("en-GB")} seats free`)).toBeVisible();
  await page.clock.runFor(1500);
  await hall.expectLooks(sold, "taken");
});

test("where sockets are blocked, the map polls and seats still sell", async ({ page, shop, rival }) => {
  const concert = await shop.concert();
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  const hall = await Hall.open(page, concert, "polling");
  const [mine, theirs] = await shop.freeSeats(concert, 2, await hall.inView());
  await rival.hold(concert.id, [theirs]);
  await hall.expectLooks([theirs], "taken");
  await hall.click(mine);
  await hall.expectChosen([mine]);
});

test("with Redis hung, seats still sell and an open map follows", async ({ page, demo, shop, rival }) => {
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const seats = await shop.freeSeats(concert, 2, await hall.inView());
  demo.signalRedis("SIGSTOP");
  try {
    await rival.buy(concert.id, seats);
    await hall.expectLooks(seats, "taken");
    await expect(await hall.hover(seats[0])).toContainText("Sold");
    await hall.expectStatus("live");
  } finally {
    demo.signalRedis("SIGCONT");
  }
});

test("after kill -9 and a restart, holds and orders stand and the map recovers by itself", async ({
  page,
  request,
  ownDemo,
}) => {
  await ownDemo.start();
  const [shop, rival] = [new Shop(page.request, ownDemo.url), new Shop(request, ownDemo.url)];
  const concert = await shop.concert();
  const hall = await Hall.open(page, concert);
  const [mine, bought, later] = await shop.freeSeats(concert, 3, await hall.inView());
  await hall.click(mine);
  await hall.expectChosen([mine]);
  const { orderToken } = await rival.buy(concert.id, [bought]);
  const tickets = await rival.get(`/orders/${orderToken}/tickets`);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  await ownDemo.kill("SIGKILL");
  await hall.expectStatus(/reconnecting|offline/);
  await ownDemo.start();
  await rival.hold(concert.id, [later]);

  await hall.expectStatus("live");
  await hall.expectLooks([bought, later], "taken");
  await hall.expectLooks([mine], "mine");
  expect(await shop.heldSeats()).toEqual([mine]);
  expect(await rival.get(`/orders/${orderToken}/tickets`)).toEqual(tickets);
  expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);
});
