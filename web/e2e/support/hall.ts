import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";

/** The seat map as a buyer meets it: by pointing, and by what is drawn. */
export class Hall {
  readonly root;

  constructor(
    readonly page: Page,
    readonly concert,
    testId = "seat-map",
  ) {
    this.root = page.getByTestId(testId);
  }

  static async open(page: Page, concert, status = "live") {
    await page.goto(concert.map);
    const hall = new Hall(page, concert);
    await hall.expectStatus(status);
    return hall;
  }

  expectStatus = (status: string | RegExp) =>
    expect(this.page.locator("[role=status][data-status]")).toHaveAttribute("data-status", status);

  async camera() {
    await expect(this.root).toHaveAttribute("data-camera");
    await expect(this.root).not.toHaveAttribute("data-moving");
    const [scale, x, y] = (await this.root.getAttribute("data-camera")).split(" ").map(Number);
    const box = await this.root.boundingBox();
    return { scale, box, onScreen: (at) => ({ x: box.x + x + at.x * scale, y: box.y + y + at.y * scale }) };
  }

  async pointOf(seat: number) {
    return (await this.camera()).onScreen(this.concert.plan.seats[seat]);
  }

  /** Tells the seats that are on screen and clear of the controls. */
  async inView() {
    const { box, onScreen } = await this.camera();
    return (seat: number) => {
      const { x, y } = onScreen(this.concert.plan.seats[seat]);
      return x > box.x + 130 && x < box.x + box.width - 170 && y > box.y + 130 && y < box.y + box.height - 20;
    };
  }

  async click(seat: number) {
    const { x, y } = await this.pointOf(seat);
    await this.page.mouse.click(x, y);
  }

  async touch(seat: number) {
    const { x, y } = await this.pointOf(seat);
    await this.page.touchscreen.tap(x, y);
  }

  async hover(seat: number) {
    const { x, y } = await this.pointOf(seat);
    await this.page.mouse.move(x, y);
    return this.page.locator(`[data-testid=seat-details][data-seat="${seat}"]`);
  }

  /** Red, green and blue of each seat on the screen. */
  async colours(seats: number[]) {
    await this.page.mouse.move(0, 0);
    const { scale, onScreen } = await this.camera();
    const picture = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    return seats.map((index) => {
      const seat = this.concert.plan.seats[index];
      const { x, y } = onScreen(seat);
      // Near the top, where neither a number nor a tick is drawn.
      const at = 4 * (Math.floor(y - 0.68 * seat.radius * scale) * picture.width + Math.floor(x));
      return [...picture.data.subarray(at, at + 3)];
    });
  }

  /** Red is mine, another colour is free, and a taken seat leaves the floor bare. */
  async looks(seats: number[]) {
    return (await this.colours(seats)).map(([red, green, blue]) => {
      if (red > 2 * green && red > 2 * blue) return "mine";
      return Math.max(red, green, blue) - Math.min(red, green, blue) > 45 ? "free" : "taken";
    });
  }

  expectLooks = (seats: number[], look: "mine" | "free" | "taken") =>
    expect.poll(() => this.looks(seats)).toEqual(seats.map(() => look));

  /** The seats that the server has agreed to, as the sheet lists them. */
  async expectChosen(seats: number[]) {
    const listed = () =>
      this.page
        .locator("[data-testid=chosen-seat]")
        .evaluateAll((items) =>
          items.map((item) => (item.ariaBusy === "true" ? -1 : Number(item.dataset.seat))),
        );
    await expect.poll(async () => (await listed()).sort()).toEqual(seats.toSorted());
  }
}
