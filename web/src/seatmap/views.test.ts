import { describe, expect, test } from "vitest";
import type { Plan } from "@/api/plan";
import { toScreen } from "./camera";
import { SeatIndex } from "./seatIndex";
import { canAim, firstView, sectionsOf, sectionsView } from "./views";

/** A 960 by 2000 hall of 40 rows of 40 seats, 20 apart, times `unit`. The last 10 rows are a balcony. */
function tallHall(unit: number, stageY = 100): SeatIndex {
  const forty = [...Array(40).keys()];
  const box = (x: number, y: number, width: number, height: number) => ({
    x: x * unit,
    y: y * unit,
    width: width * unit,
    height: height * unit,
  });
  const plan: Plan = {
    format: 1,
    name: "",
    bounds: box(0, 0, 960, 2000),
    stage: box(280, stageY, 400, 150),
    focus: { x: 480 * unit, y: (stageY + 75) * unit },
    bands: ["A"],
    sections: ["stalls", "balcony"].map((slug, floor) => ({ name: slug, slug, floor })),
    rows: forty.map((row) => ({
      section: row < 30 ? 0 : 1,
      label: `${row}`,
      seats: forty.map((seat) => row * 40 + seat),
    })),
    seats: forty.flatMap((row) =>
      forty.map((seat) => ({
        ...{ row, label: `${seat}`, band: 0, previous: -1, next: -1 },
        ...{ x: (90 + seat * 20) * unit, y: (300 + row * 36) * unit, radius: 8 * unit },
      })),
    ),
    decoration: [],
  };
  return new SeatIndex(plan);
}

const phone = { width: 390, height: 700, top: 0, bottom: 0 };
const laptop = { width: 920, height: 680, top: 0, bottom: 0 };

describe.each([1, 0.125, 64])("in a plan whose unit is %d", (unit) => {
  const index = tallHall(unit);

  test("a phone opens on the whole hall, where a finger cannot aim", () => {
    const camera = firstView(index, phone);
    expect(toScreen(camera, { x: 0, y: 0 }).y).toBeGreaterThanOrEqual(0);
    expect(toScreen(camera, { x: 0, y: 2000 * unit }).y).toBeLessThanOrEqual(700);
    expect(canAim(index, camera, "touch")).toBe(false);
  });

  test.each([100, 1800])("a laptop opens on the stage at %d, where a mouse can aim", (stageY) => {
    const camera = firstView(tallHall(unit, stageY), laptop);
    expect(canAim(index, camera, "mouse")).toBe(true);
    expect(toScreen(camera, { x: 0, y: stageY * unit }).y).toBeGreaterThan(0);
    expect(toScreen(camera, { x: 0, y: (stageY + 150) * unit }).y).toBeLessThan(680);
  });

  test("a section's view is centred on its seats", () => {
    const camera = sectionsView(index, laptop, sectionsOf(index.plan, "balcony") ?? []);
    const middle = camera && toScreen(camera, { x: 480 * unit, y: 1542 * unit });
    expect(middle?.x).toBeCloseTo(460);
    expect(middle?.y).toBeCloseTo(340);
    expect(sectionsOf(index.plan, "cellar")).toBeUndefined();
  });

  test("a near miss finds the nearest seat, and the floor finds none", () => {
    expect(index.nearest({ x: 101 * unit, y: 300 * unit }, 4 * unit)).toBe(1);
    expect(index.nearest({ x: 90 * unit, y: 311 * unit }, 4 * unit)).toBe(0);
    expect(index.nearest({ x: 90 * unit, y: 318 * unit }, 4 * unit)).toBeUndefined();
  });
});
