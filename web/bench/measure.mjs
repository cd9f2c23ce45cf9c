import { brotliCompressSync } from "node:zlib";
import { whileBuying } from "./buyers.mjs";
import { tourMap, tourNaively } from "./tour.mjs";
import { traced } from "./trace.mjs";

/** The radius of a seat, in CSS pixels, at the nearest point of the tour. */
const CLOSEST_RADIUS = 24;
/** The baseline is slow, so it draws only one in this many of the tour's frames. */
const BASELINE_STRIDE = 6;
const LIVE = "[role=status][data-status=live]";

/** Tours a hall's map under live changes, then the baseline. Gives their frames, and the changes a second. */
export async function measureFrames(browser, url, hall, screen, { frames, rate }) {
  const page = await browser.newPage({ ...screen, locale: "en-GB" });
  let changes = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (!payload.startsWith('42["seats"')) return;
      const { free = [], held = [] } = JSON.parse(payload.slice(2))[1];
      changes += free.length + held.length;
    }),
  );
  await page.goto(hall.map);
  await page.locator(LIVE).waitFor();
  await page.getByRole("button", { name: "Show the whole hall" }).click();
  await page.locator("[data-testid=seat-map]:not([data-moving])").waitFor();
  const box = await page.getByTestId("seat-map").boundingBox();
  const grip = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();

  const { seats } = hall.plan;
  const target = mostSurrounded(seats);
  const tour = { frames, grip, target, closest: CLOSEST_RADIUS / target.radius };
  const map = await whileBuying(url, hall, rate, () =>
    traced(browser, page, async () => {
      const [before, start] = [changes, performance.now()];
      const toured = await page.evaluate(tourMap, tour);
      return { ...toured, rate: ((changes - before) * 1000) / (performance.now() - start) };
    }),
  );
  if (Math.max(...map.result.cameras.map(([scale]) => scale)) < tour.closest * 0.9) {
    throw new Error("The map did not follow the tour.");
  }

  await page.goto("about:blank");
  const cameras = map.result.cameras.filter((_, frame) => frame % BASELINE_STRIDE === 0);
  const drawing = { ...map.result, cameras, seats: JSON.stringify(seats) };
  const naive = await traced(browser, page, () => page.evaluate(tourNaively, drawing));
  await page.close();
  return { map: map.frames, naive: naive.frames, rate: map.result.rate };
}

/** Of a sample of seats, the one with the most others about it: zooming in there keeps the screen full. */
function mostSurrounded(seats) {
  const about = ({ x, y, radius }) =>
    seats.filter((seat) => Math.hypot(seat.x - x, seat.y - y) < 50 * radius).length;
  return seats
    .filter((_, seat) => seat % Math.ceil(seats.length / 100) === 0)
    .map((seat) => ({ seat, others: about(seat) }))
    .sort((a, b) => b.others - a.others)[0].seat;
}

/** The bytes, in Brotli, of every script that a first visit to a page loads. */
export async function measureScripts(browser, address, { live }) {
  const page = await browser.newPage({ locale: "en-GB" });
  const scripts = new Map();
  page.on("response", (response) => {
    if (response.headers()["content-type"]?.includes("javascript"))
      scripts.set(response.url(), response.body());
  });
  await page.goto(address);
  await page.locator(live ? LIVE : "h1").waitFor();
  await page.waitForLoadState("networkidle");
  const bodies = await Promise.all(scripts.values());
  await page.close();
  if (bodies.length === 0) throw new Error(`${address} loaded no script.`);
  return bodies.reduce((sum, body) => sum + brotliCompressSync(body).length, 0);
}
