import type { Plan } from "@/api/plan";
import type { Point } from "./camera";
import { SeatIndex } from "./seatIndex";

export interface TestRow {
  section?: number;
  /** In the order in which they stand side by side. */
  points: Point[];
  labels?: string[];
}

export function straight(count: number, from: Point, step: Point = { x: 20, y: 0 }): Point[] {
  return Array.from({ length: count }, (_, n) => ({ x: from.x + n * step.x, y: from.y + n * step.y }));
}

/** Seats 20 apart on a circle round the origin, from one angle to another, clockwise from three o'clock. */
export function curved(radius: number, fromDegrees: number, toDegrees: number): Point[] {
  const [from, to] = [(fromDegrees * Math.PI) / 180, (toDegrees * Math.PI) / 180];
  return Array.from({ length: Math.floor(((to - from) * radius) / 20) }, (_, n) => ({
    x: radius * Math.cos(from + (n * 20) / radius),
    y: radius * Math.sin(from + (n * 20) / radius),
  }));
}

/** A hall for tests, with its stage at the origin. Each area is a rectangle for 10 people. */
export function testHall(rows: TestRow[], boxes: Plan["bounds"][] = []): SeatIndex {
  const seats: Plan["seats"] = [];
  const planRows = rows.map(({ section = 0, points, labels }, row) => ({
    section,
    label: `${row + 1}`,
    seats: points.map((point, n) => {
      const label = labels?.[n] ?? `${n + 1}`;
      return seats.push({ ...point, row, label, radius: 8, band: 0, previous: -1, next: -1 }) - 1;
    }),
  }));
  const seated = Math.max(-1, ...planRows.map(({ section }) => section)) + 1;
  return new SeatIndex({
    format: 1,
    name: "",
    bounds: { x: -1000, y: -1000, width: 2000, height: 2000 },
    focus: { x: 0, y: 0 },
    bands: ["A"],
    sections: Array.from({ length: seated + boxes.length }, (_, n) => ({
      name: `${n}`,
      slug: `s${n}`,
      floor: 0,
    })),
    rows: planRows,
    seats,
    areas: boxes.map((bounds, n) => {
      const { x, y, width, height } = bounds;
      const path = `M${x} ${y}L${x + width} ${y}L${x + width} ${y + height}L${x} ${y + height}Z`;
      return { bounds, path, band: 0, section: seated + n, capacity: 10, first: seats.length + 10 * n };
    }),
    decoration: [],
  });
}
