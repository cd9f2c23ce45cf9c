import { expect, type Page } from "@playwright/test";
import type { Demo } from "./support/demo";
import { PHONE, test } from "./support/fixtures";
import { Hall } from "./support/hall";
import type { Shop } from "./support/shop";
import { expectSound } from "./support/sound";

const heading = (page: Page, name: string) => page.getByRole("heading", { level: 1, name });

/** A concert that no other test buys from, behind a waiting room that is paused until it is steered. */
async function guard(demo: Demo, shop: Shop, slug: string, opensIn = "0 seconds") {
  const concert = await shop.concert(({ eventSlug }) => eventSlug === slug, "/performances");
  const [{ id }] = await demo.sql(
    `WITH room AS (
       INSERT INTO waiting_rooms (name, enabled, gathers_at, opens_at, per_minute, max_active, pass_minutes)
       VALUES ('test', true, now(), now() + $2::interval, 0, 1000, 10) RETURNING id)
     INSERT INTO waiting_room_performances SELECT $1, id FROM room RETURNING room_id AS id`,
    concert.id,
    opensIn,
  );
  await expect.poll(async () => (await shop.get(`/performances/${concert.id}`)).queueId).toBe(id);
  const steer = (change: string) => demo.sql(`UPDATE waiting_rooms SET ${change} WHERE id = $1`, id);
  return {
    id,
    concert,
    steer,
    crowd: (size: number) =>
      demo.sql(
        "INSERT INTO queue_places (room_id, visitor) SELECT $1, uuid_send(gen_random_uuid()) FROM generate_series(1, $2)",
        id,
        size,
      ),
    /** Moves the queue on to a rank, as if those people had come and gone. */
    async advance(rank: number) {
      await demo.sql("DELETE FROM queue_places WHERE room_id = $1 AND rank <= $2", id, rank);
      await steer(`admitted_through = ${rank}`);
    },
  };
}

test.afterEach(({ demo }) => demo.sql("DELETE FROM waiting_rooms WHERE name = 'test'"));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a visitor waits for the opening, is drawn a place, and goes on to where they were going", async ({
    page,
    demo,
    shop,
  }) => {
    const room = await guard(demo, shop, "bolero", "1 hour");
    await page.goto(room.concert.page);
    await page.getByRole("link", { name: "Find the best seats for me" }).click();

    await expect(heading(page, "You are in the waiting room")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText(/^(59|58):\d\d$/);
    await expect(page.getByText("arriving early gives no advantage").first()).toBeVisible();
    await expectSound(page);

    await room.steer("opens_at = now()");
    await expect(page.getByTestId("position")).toHaveText("1");
    await room.steer("per_minute = 600");
    await expect(page).toHaveURL(`${room.concert.page}/price-selection`);
    await expect(page).toHaveTitle("Konserthuset Parkett");
    await shop.hold(room.concert.id, await shop.freeSeats(room.concert, 2));
  });

  test("position and progress follow the shared frame, survive a reload, and are announced seldom", async ({
    page,
    demo,
    shop,
  }) => {
    const room = await guard(demo, shop, "bolero");
    await room.crowd(2000);
    await page.goto(room.concert.map);
    const [position, news] = [page.getByTestId("position"), page.getByTestId("queue-news")];
    await expect(position).toHaveText("2,001");
    await expect(page).toHaveTitle(/^No\. 2,001 in the queue/);
    await expect(page.getByText("The queue is standing still", { exact: true })).toBeVisible();

    await room.advance(100);
    await expect(position).toHaveText("1,901");
    await expect(news).toContainText("number 2,001");
    await room.advance(1500);
    await expect(news).toContainText("number 501");

    await page.reload();
    await expect(position).toHaveText("501");
    await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "75");
    await room.steer("per_minute = 1, pace = 100");
    await expect(page.getByText(/^About \d+ minutes$/)).toBeVisible();
    await expectSound(page);
  });

  test("a phone that slept past its turn still gets in", async ({ page, demo, shop }) => {
    const room = await guard(demo, shop, "bolero");
    let asleep = false;
    await page.routeWebSocket(/socket\.io/, (socket) => {
      socket.connectToServer().onMessage((message) => asleep || socket.send(message));
    });
    await page.route("**/api/v1/queues/**", (route) => (asleep ? route.abort() : route.continue()));
    await page.goto(room.concert.map);
    await expect(page.getByTestId("position")).toHaveText("1");

    asleep = true;
    await room.steer("per_minute = 600");
    const rewind =
      "UPDATE queue_places SET seen_at = seen_at - interval '1 hour' WHERE room_id = $1 RETURNING state";
    await expect.poll(() => demo.sql(rewind, room.id)).toEqual([{ state: "missed" }]);
    asleep = false;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await expect(page).toHaveURL(room.concert.map);
  });
});

test("where sockets are blocked the page polls, and tells when all is held and when all is sold", async ({
  page,
  demo,
  shop,
}) => {
  const room = await guard(demo, shop, "carmina-burana");
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.goto(room.concert.map);
  await expect(page.getByTestId("position")).toHaveText("1");

  const owner = "00000000-0000-4000-8000-000000000001";
  const take =
    "UPDATE seats SET state = $3, owner = $2 WHERE performance_id = $1 AND (state = 0 OR owner = $2)";
  try {
    await demo.sql(take, room.concert.id, owner, 1);
    await expect(heading(page, "Every seat left is in a basket")).toBeVisible();
    await expectSound(page);
    await demo.sql(take, room.concert.id, owner, 2);
    await expect(heading(page, "Sold out")).toBeVisible();
    await expectSound(page);
  } finally {
    await demo.sql(
      "UPDATE seats SET state = 0, owner = NULL WHERE performance_id = $1 AND owner = $2",
      room.concert.id,
      owner,
    );
  }
  await expect(page.getByTestId("position")).toHaveText("1");
});

test("a tap on an open map leads to a waiting room that has just been switched on, and back when it is off", async ({
  page,
  demo,
  shop,
}) => {
  const hall = await Hall.open(
    page,
    await shop.concert(({ eventSlug }) => eventSlug === "bolero", "/performances"),
  );
  const room = await guard(demo, shop, "bolero");
  const [seat] = await shop.freeSeats(room.concert, 1, await hall.inView());
  await hall.click(seat);
  await expect(heading(page, "You are in the queue")).toBeVisible();
  await room.steer("enabled = false");
  await expect(page).toHaveURL(/\/syos/);
});

test("the event page leads to a room that gathers before the sale, where one can leave, join again and be let in", async ({
  page,
  demo,
  shop,
}) => {
  const room = await guard(demo, shop, "bluebeards-castle", "42 days 1 hour");
  await page.goto("/events/bluebeards-castle");
  await page.getByRole("link", { name: /^Queue: / }).click();
  await expect(page.getByRole("timer")).toHaveText("42 days");

  await page.getByRole("button", { name: "Leave the queue" }).click();
  await expectSound(page);
  await page.getByRole("dialog").getByRole("button", { name: "Leave the queue" }).click();
  await expect(heading(page, "You have left the queue")).toBeVisible();
  expect((await shop.get(`/queues/${room.id}/place`)).state).toBe("none");
  await page.getByRole("button", { name: "Join the queue" }).click();

  await page.getByText("Getting help from the box office?").click();
  const code = await page.getByText(/^\w{4}-\w{4}$/).innerText();
  await expectSound(page);
  await demo.run("queue", "let-in", room.id, code.toLowerCase());
  await expect(page).toHaveURL(room.concert.page);
});

test("the demo's own waiting room admits a visitor, whose pass ends with their order", async ({
  page,
  shop,
}) => {
  const concert = await shop.concert(({ eventSlug }) => eventSlug === "two-pianos", "/performances");
  await page.goto(`/queue?performance=${concert.id}&next=https://elsewhere.example`);
  await expect(page).toHaveURL(concert.map, { timeout: 60_000 });
  await shop.buy(concert.id, await shop.freeSeats(concert, 2));

  await page.goto(concert.map);
  await expect(heading(page, "Thank you for your order")).toBeVisible();
  await expectSound(page);

  await page.goto("/queue");
  await expect(heading(page, "There is no queue here")).toBeVisible();
  await expectSound(page);
});
