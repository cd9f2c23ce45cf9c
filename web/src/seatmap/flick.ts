import type { Point } from "./camera";

/** Only the end of a drag counts: a finger that rests before it lifts has thrown nothing. */
const RECENT_MS = 100;
/** In CSS pixels a millisecond. */
const [SLOWEST, FASTEST] = [0.35, 4];

/** Tells how fast a finger was moving when it let go of the hall. */
export class Flick {
  private trail: (Point & { time: number })[] = [];

  moved(at: Point, time: number): void {
    this.trail = [...this.since(time), { ...at, time }];
  }

  forget(): void {
    this.trail = [];
  }

  /** In CSS pixels a millisecond, or undefined if the hall was put down rather than thrown. */
  velocity(now: number): Point | undefined {
    const recent = this.since(now);
    const [first, last] = [recent[0], recent.at(-1)];
    if (!first || !last || now <= first.time) return undefined;
    const [x, y] = [(last.x - first.x) / (now - first.time), (last.y - first.y) / (now - first.time)];
    const speed = Math.hypot(x, y);
    const share = Math.min(1, FASTEST / speed);
    return speed < SLOWEST ? undefined : { x: x * share, y: y * share };
  }

  private since(now: number) {
    return this.trail.filter(({ time }) => now - time <= RECENT_MS);
  }
}
