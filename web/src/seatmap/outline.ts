import type { Box } from "@/api/plan";
import { centreOf, clamp, type Point } from "./camera";

const CURVE_STEPS = 8;
const GRID = 15;

/** A closed shape as straight edges, which can be asked about without a canvas. */
export class Outline {
  private readonly edges: [Point, Point][];

  /** `path` has absolute M, L, C and Z commands only. */
  constructor(path: string) {
    this.edges = rings(path).flatMap((ring) =>
      ring.map((point, i): [Point, Point] => [point, ring[(i + 1) % ring.length] ?? point]),
    );
  }

  contains({ x, y }: Point): boolean {
    return this.crossings("x", "y", y).filter((at) => at > x).length % 2 === 1;
  }

  /** The point of the edge that is nearest another. */
  nearest(to: Point): Point {
    let best = to;
    let least = Infinity;
    for (const [a, b] of this.edges) {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const share = clamp(((to.x - a.x) * dx + (to.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const point = { x: a.x + dx * share, y: a.y + dy * share };
      const gap = Math.hypot(point.x - to.x, point.y - to.y);
      if (gap < least) [best, least] = [point, gap];
    }
    return best;
  }

  /** Room for a label, well inside the shape: the middle of a horseshoe's bounds is not in the horseshoe. */
  room(bounds: Box): Box {
    const middle = centreOf(bounds);
    let best: Point | undefined;
    let most = -Infinity;
    for (let cell = 0; cell < GRID * GRID; cell++) {
      const point = {
        x: bounds.x + (bounds.width * ((cell % GRID) + 0.5)) / GRID,
        y: bounds.y + (bounds.height * (Math.floor(cell / GRID) + 0.5)) / GRID,
      };
      if (!this.contains(point)) continue;
      const edge = this.nearest(point);
      const offCentre = Math.hypot(point.x - middle.x, point.y - middle.y);
      const worth = Math.hypot(edge.x - point.x, edge.y - point.y) - offCentre * 0.1;
      if (worth > most) [best, most] = [point, worth];
    }
    if (!best) return bounds;
    const reach = (from: number, walls: number[]) => Math.min(...walls.map((at) => Math.abs(at - from)));
    const across = reach(best.x, this.crossings("x", "y", best.y));
    const down = reach(best.y, this.crossings("y", "x", best.x));
    return { x: best.x - across, y: best.y - down, width: 2 * across, height: 2 * down };
  }

  /** Where, along one axis, the edges cross the line on which the other axis is `level`. */
  private crossings(along: keyof Point, other: keyof Point, level: number): number[] {
    return this.edges
      .filter(([a, b]) => a[other] > level !== b[other] > level)
      .map(([a, b]) => a[along] + ((b[along] - a[along]) * (level - a[other])) / (b[other] - a[other]));
  }
}

export function numbersIn(path: string): number[] {
  return path.match(/-?\d*\.?\d+(?:e[-+]?\d+)?/gi)?.map(Number) ?? [];
}

function rings(path: string): Point[][] {
  const all: Point[][] = [];
  for (const [, command, rest = ""] of path.matchAll(/([MLC])([^MLCZ]*)/g)) {
    const numbers = numbersIn(rest);
    const points = numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1] ?? 0 }] : []));
    if (command === "M") all.push([]);
    const ring = all.at(-1) ?? [];
    if (command !== "C") ring.push(...points);
    else
      for (let i = 0; i < points.length; i += 3) ring.push(...curve(ring.at(-1), ...points.slice(i, i + 3)));
  }
  return all;
}

function curve(a?: Point, b?: Point, c?: Point, d?: Point): Point[] {
  if (!a || !b || !c || !d) return [];
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const t = (step + 1) / CURVE_STEPS;
    const at = (axis: keyof Point) =>
      (1 - t) ** 3 * a[axis] + 3 * (1 - t) * t * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return { x: at("x"), y: at("y") };
  });
}
