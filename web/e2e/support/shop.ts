import { type APIRequestContext, expect, type Page } from "@playwright/test";

export const [FREE, HELD, SOLD] = [0, 1, 2];

/** The HTTP API, as one buyer sees it. */
export class Shop {
  constructor(
    readonly request: APIRequestContext,
    readonly url: string,
  ) {}

  async call(method: string, path: string, data?: unknown) {
    const response = await this.request.fetch(`${this.url}/api/v1${path}`, {
      method,
      data,
      headers: { "Accept-Language": "en" },
    });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  }

  get = (path: string) => this.call("GET", path);
  basket = () => this.get("/basket");
  hold = (performanceId: string, seats: number[]) =>
    this.call("POST", "/basket/tickets", { performanceId, seats });

  async heldSeats() {
    return (await this.basket()).lines.map((line) => line.seat).sort((a, b) => a - b);
  }

  async states(performanceId: string): Promise<number[]> {
    const { seatCount, states } = await this.get(`/performances/${performanceId}/availability`);
    const bytes = Buffer.from(states, "base64");
    return Array.from({ length: seatCount }, (_, seat) => (bytes[seat >> 2] >> (2 * (seat & 3))) & 3);
  }

  async buy(performanceId: string, seats: number[]) {
    const { total } = await this.hold(performanceId, seats);
    const guest = { name: "Test Buyer", email: "buyer@example.com", acceptTerms: true, expectedTotal: total };
    const order = await this.call("POST", "/checkout", guest);
    expect((await this.request.post(order.paymentUrl, { data: { outcome: "paid" } })).ok()).toBe(true);
    return order;
  }

  /** The first performance on sale that `wanted` accepts, with its plan and its map's address. */
  async concert(wanted = (_performance) => true, list = "/performances?onSale=true") {
    const performance = await this.get(`/performances/${(await this.get(list)).items.find(wanted).id}`);
    const page = `${this.url}/events/${performance.eventSlug}/${performance.id}`;
    return {
      ...performance,
      plan: await this.get(`/plans/${performance.planHash}`),
      page,
      map: `${page}/syos`,
    };
  }

  /** Ordinary free seats side by side, from the end of a free stretch, so that taking them strands no seat. */
  async freeSeats(concert, count: number, usable = (_seat: number) => true): Promise<number[]> {
    const states = await this.states(concert.id);
    const { seats } = concert.plan;
    const free = (seat: number) => states[seat] === FREE;
    for (let first = 0; first < seats.length; first++) {
      if (free(seats[first].previous)) continue;
      const stretch: number[] = [];
      for (let seat = first; free(seat); seat = seats[seat].next) stretch.push(seat);
      const chosen = stretch.slice(0, count);
      const fits = stretch.length === count || stretch.length > count + 1;
      if (fits && chosen.every((seat) => !seats[seat].type && usable(seat))) return chosen;
    }
    throw new Error(`No ${count} seats are free side by side.`);
  }
}

/** Waits for a checkout step's own form, and names the step. */
export async function currentStep(page: Page): Promise<string> {
  return page.locator("[data-step]").getAttribute("data-step");
}

/** Takes the steps with their defaults until `last` is shown. */
export async function continueTo(page: Page, last: string, name = "Åsa Öberg") {
  for (let step = await currentStep(page); step !== last; step = await currentStep(page)) {
    if (step === "account") {
      await page.getByLabel("Name", { exact: true }).fill(name);
      await page.getByLabel("Email address for the tickets").fill("guest@example.com");
    }
    if (step === "review") await page.getByLabel("I accept the terms").check();
    await page
      .getByRole("button", { name: step === "account" ? "Continue as a guest" : "Continue", exact: true })
      .click();
    await expect(page.locator(`[data-step="${step}"]`)).toHaveCount(0);
  }
}

/** From any step of the checkout to the provider's page. */
export async function goToProvider(page: Page, name?: string) {
  await continueTo(page, "payment", name);
  await page.getByRole("button", { name: /^Pay / }).click();
  await expect(page.getByText("Sandbox · no money moves")).toBeVisible();
}
