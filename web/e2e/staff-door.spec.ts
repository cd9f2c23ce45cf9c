import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { PHONE, test } from "./support/fixtures";
import type { Shop } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

const SENIOR = "61";

/** Buys seats side by side at a concert, and returns their tickets. */
async function buy(shop: Shop, concert, name: string, count: number, priceTypeId?: string) {
  const seats = await shop.freeSeats(concert, count);
  const { total } = await shop.call("POST", "/basket/tickets", {
    performanceId: concert.id,
    seats,
    priceTypeId,
  });
  const guest = { name, email: "admitted@example.com", acceptTerms: true, expectedTotal: total };
  const order = await shop.call("POST", "/checkout", guest);
  await expect(await shop.request.post(order.paymentUrl, { data: { outcome: "paid" } })).toBeOK();
  return (await shop.get(`/orders/${order.orderToken}/tickets`)).items;
}

/** Gives the page a camera that films a canvas, and returns what holds a ticket up to it. */
async function fakeCamera(page: Page) {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      const pen = canvas.getContext("2d");
      let shown: { size: number; path: string } | undefined;
      addEventListener("hold-up", (event: CustomEvent) => {
        shown = event.detail;
      });
      setInterval(() => {
        pen.reset();
        pen.fillStyle = "#ddd";
        pen.fillRect(0, 0, 640, 480);
        if (!shown) return;
        pen.translate(240, 130);
        pen.rotate(0.15);
        pen.scale(180 / shown.size, 180 / shown.size);
        pen.fillStyle = "#222";
        pen.fill(new Path2D(shown.path));
      }, 50);
      return canvas.captureStream();
    };
  });
  return (qr) => page.evaluate((detail) => dispatchEvent(new CustomEvent("hold-up", { detail })), qr);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a door admits by camera, scanner and name, refuses a second time, and says when it is offline", async ({
    page,
    context,
    rival,
    demo,
  }) => {
    const concert = await rival.concert();
    const [filmed, wedged, lost, forgotten] = await buy(rival, concert, "Göran Dörrman", 4);
    const [senior] = await buy(rival, concert, "Siv Äldre", 1, SENIOR);
    const elsewhere: string[] = [];
    page.on("request", (request) => request.url().startsWith(demo.url) || elsewhere.push(request.url()));
    const holdUp = await fakeCamera(page);
    const answer = page.getByTestId("answer");
    const count = page.getByTestId("door-count").locator("strong");
    const wedge = async (text: string, end = "Enter") => {
      await page.keyboard.type(text);
      await page.keyboard.press(end);
    };

    await logIn(page, "door");
    await page.goto("/staff/door");
    await page.getByLabel("Performance").selectOption(concert.id);
    await page.getByLabel("Name of the door").fill("North");
    await expectSound(page);
    await page.getByRole("button", { name: "Start admitting" }).click();
    await expect(count).toHaveText(/^\d+$/);
    const before = Number(await count.innerText());

    await page.getByRole("button", { name: "Start the camera" }).click();
    await expect(page.getByText("Aim at the QR code")).toBeVisible();
    await holdUp(filmed.qr);
    await expect(answer).toContainText(new RegExp(`Admitted.*seat ${filmed.place.label}(?!\\d)`, "i"));
    await expectSound(page);
    await expect(answer).toContainText("Admitted");
    await page.getByRole("button", { name: "Stop the camera" }).click();
    expect(elsewhere).toEqual([]);

    await wedge(filmed.number.replace(/\d{4}(?=\d)/g, "$&-"));
    await expect(answer).toContainText(/Already usedLet in \d\d:\d\d, North/);
    await expectSound(page);
    await wedge("1234");
    await expect(answer).toContainText("Not a ticket number");
    await wedge(wedged.number, "Tab");
    await expect(answer).toContainText("Admitted");
    await wedge(senior.number);
    await expect(answer).toContainText("Check proof: Senior");
    await expect(count).toHaveText(String(before + 3));
    await answer.getByRole("button", { name: "Undo" }).click();
    await expect(answer).toContainText("Undone");
    await expect(count).toHaveText(String(before + 2));

    // The shop admits the ticket, but its answers never arrive.
    await page.route("**/door/scans", (route) => route.fetch().then(() => route.abort()));
    await wedge(lost.number);
    await expect(answer).toContainText("Not checked");
    await expect(count).toHaveText(String(before + 3));
    await page.unrouteAll();
    await context.setOffline(true);
    await expect(page.getByText("No ticket can be checked")).toBeVisible();
    await expectSound(page);
    await context.setOffline(false);
    await expect(page.getByText("No ticket can be checked")).toBeHidden();
    await wedge(lost.number);
    await expect(answer).toContainText("Admitted");

    await page.getByRole("button", { name: "Find by name" }).click();
    await page.getByLabel("Name or order number").fill("dorrman gor");
    const admit = page.getByRole("button", { name: /^Admit: / });
    await expect(admit).toHaveAccessibleName(new RegExp(`seat ${forgotten.place.label}$`, "i"));
    await expectSound(page);
    await admit.click();
    await expect(page.getByRole("button", { name: /^Undo: / })).toHaveCount(4);
    await expect(count).toHaveText(String(before + 4));
  });
});

test("a report shows a sale, and its file has the figures of the screen", async ({ page, rival }) => {
  const concert = await rival.concert();
  await logIn(page, "admin");
  await page.goto("/staff/reports");
  const total = page.locator("tfoot td");
  await expect(total.first()).toHaveText("Total");
  const sold = async () => Number((await total.nth(1).innerText()).replaceAll(",", ""));
  const before = await sold();
  const [ticket] = await buy(rival, concert, "<b>x</b>", 2);

  await page.reload();
  await expect.poll(sold).toBe(before + 2);
  await expect(page.getByRole("img", { name: /^A plot/ })).toBeVisible();
  await expectSound(page);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save as CSV" }).click();
  const lines = (await readFile(await (await saving).path(), "utf8")).trim().split("\r\n");
  expect(lines.at(-1).split(",")).toEqual(
    (await total.allInnerTexts()).map((cell) => cell.replaceAll(",", "")),
  );

  await page.getByLabel("First day").fill("2020-01-01");
  await expect(page.getByRole("alert")).toContainText("at most 366 days");
  await page.getByLabel("Range").selectOption("Today");
  await page.getByRole("link", { name: "Payments" }).click();
  await expect(page.getByRole("row", { name: "Unexplained 0.00" })).toBeVisible();
  await page.getByRole("link", { name: "Statement" }).click();
  await page.getByLabel("Performance").selectOption(concert.id);
  await expect(page.getByRole("table", { name: "The house" })).toBeVisible();
  await expectSound(page);

  await page.getByRole("link", { name: "Door list" }).click();
  await expect(page.getByRole("row").filter({ hasText: ticket.number })).toContainText("<b>x</b>");
});
