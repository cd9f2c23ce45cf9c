import { areaOf } from "./areas";
import { contains, toScreen, visibleBox } from "./camera";
import { drawGlyph } from "./glyphs";
import type { SeatIndex } from "./seatIndex";
import type { Surface } from "./surface";

const PULSE_MS = 900;
/** More at once is a page catching up rather than news, and would only flicker. */
const MOST_PULSES = 60;
/** My own hold may be echoed by the hub after I have let the seat go again. */
const ECHO_MS = 3000;
/** In CSS pixels: my seats can be found however far out the camera is. */
const SMALLEST_MINE = 5;
/** In CSS pixels: from a marked seat to its ring, and the length of the four lines that point at it. */
const MARK_GAP = 3;
const SIGHT = 9;

const ringRadius = (seatRadius: number, gap: number) => Math.max(seatRadius, SMALLEST_MINE) * 1.15 + gap;

/** The lines slant, since level ones would cross the numbers of the seats on either side. */
function drawSights(context: CanvasRenderingContext2D, seat: { x: number; y: number; radius: number }): void {
  const near = ringRadius(seat.radius, MARK_GAP);
  context.beginPath();
  for (const x of [-Math.SQRT1_2, Math.SQRT1_2]) {
    for (const y of [-Math.SQRT1_2, Math.SQRT1_2]) {
      context.moveTo(seat.x + x * near, seat.y + y * near);
      context.lineTo(seat.x + x * (near + SIGHT), seat.y + y * (near + SIGHT));
    }
  }
  context.stroke();
}

/** Paints what comes and goes over the seats: pulses, my seats, and the rings of the pointer and the keyboard. */
export class AccentPainter {
  pointedAt?: number;
  focused?: number;
  /** The place that a panel beside the map tells about. */
  marked?: number;

  private mine: ReadonlySet<number> = new Set();
  private readonly pulses = new Map<number, number>();
  private readonly letGo = new Map<number, number>();

  constructor(private readonly index: SeatIndex) {}

  get pulsing(): boolean {
    return this.pulses.size > 0;
  }

  get empty(): boolean {
    return (
      !this.pulsing && (this.pointedAt ?? this.focused ?? this.marked) === undefined && this.mine.size === 0
    );
  }

  setMine(mine: ReadonlySet<number>, now: number): void {
    for (const seat of this.mine) if (!mine.has(seat)) this.letGo.set(seat, now);
    for (const seat of mine) this.pulses.delete(seat);
    this.mine = mine;
  }

  pulse(places: readonly number[], now: number): void {
    const seats = places.filter((place) => place < this.index.plan.seats.length);
    if (seats.length > MOST_PULSES) return;
    for (const seat of seats) {
      const echo = now - (this.letGo.get(seat) ?? -Infinity) < ECHO_MS;
      if (!echo && !this.mine.has(seat)) this.pulses.set(seat, now);
    }
  }

  paint({ context, ratio, camera, frame, theme }: Surface, now: number): void {
    context.scale(ratio, ratio);
    const place = (seat: number) => ({
      ...toScreen(camera, this.index.centre(seat)),
      radius: (this.index.radius[seat] ?? 0) * camera.scale,
    });
    const ring = (x: number, y: number, radius: number, width: number) => {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.lineWidth = width;
      context.stroke();
    };

    const surround = (stop: number, gap: number, width: number, colour: string) => {
      context.strokeStyle = colour;
      const area = areaOf(this.index.plan, stop);
      if (!area) {
        const { x, y, radius } = place(stop);
        return ring(x, y, ringRadius(radius, gap), width);
      }
      context.save();
      context.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
      context.lineJoin = "round";
      context.lineWidth = width / camera.scale;
      context.stroke(new Path2D(area.path));
      context.restore();
    };

    const view = visibleBox(camera, frame);
    context.strokeStyle = theme.ink;
    for (const [seat, start] of this.pulses) {
      const left = 1 - Math.max(0, now - start) / PULSE_MS;
      if (left <= 0) {
        this.pulses.delete(seat);
        continue;
      }
      if (!contains(view, this.index.centre(seat))) continue;
      const { x, y, radius } = place(seat);
      context.globalAlpha = left * 0.7;
      ring(x, y, radius * 0.6 + (radius * 1.2 + 5) * (1 - left ** 3), 1.5);
    }
    context.globalAlpha = 1;

    for (const seat of this.mine) {
      const { x, y, radius } = place(seat);
      if (radius > 0) drawGlyph(context, { kind: "mine" }, x, y, Math.max(radius, SMALLEST_MINE), theme);
    }
    if (this.marked !== undefined) {
      for (const [width, colour] of [
        [6, theme.raised],
        [2.5, theme.ink],
      ] as const) {
        surround(this.marked, MARK_GAP, width, colour);
        if (this.marked < this.index.plan.seats.length) drawSights(context, place(this.marked));
      }
    }
    if (this.pointedAt !== undefined) surround(this.pointedAt, 1.5, 1.5, theme.ink);
    if (this.focused !== undefined) {
      // Paper on both sides of it, so that it shows against any band's colour.
      surround(this.focused, 3, 8, theme.raised);
      surround(this.focused, 3, 4, theme.ink);
    }
  }
}
