import { type Point, toScreen } from "./camera";
import { planText } from "./planText";
import type { SeatIndex } from "./seatIndex";
import type { Surface } from "./surface";

/** With fewer CSS pixels than this between seats, the plan's own names are too small for the gaps they stand in. */
const TAGS_BELOW = 3.5;
/** A tag wider than this share of its section would hide the seats. */
const MOST_COVER = 0.75;
const [SIZE, PADDING] = [10, 2.5];

interface Tag extends Point {
  name: string;
  /** The side of a square that would hold its seats, in plan units. */
  room: number;
}

/** Names the sections of a very large hall seen from afar, each on a tag in the middle of its seats. */
export class TagPainter {
  private tags?: Tag[];

  constructor(private readonly index: SeatIndex) {}

  showsAt(scale: number): boolean {
    return this.index.pitch * scale < TAGS_BELOW;
  }

  paint({ context, ratio, camera, theme }: Surface, language: string): void {
    if (!this.showsAt(camera.scale)) return;
    this.tags ??= tagsOf(this.index);
    context.font = `550 ${Math.round(SIZE * ratio)}px ${theme.sans}`;
    context.textAlign = "center";
    for (const tag of this.tags) {
      const name = planText(this.index.plan, language, tag.name);
      const half = Math.ceil(context.measureText(name).width / 2 + PADDING * ratio);
      if (2 * half > tag.room * MOST_COVER * camera.scale * ratio) continue;
      const at = toScreen(camera, tag);
      const [x, y, reach] = [
        Math.round(at.x * ratio),
        Math.round(at.y * ratio),
        Math.round(SIZE * 0.7 * ratio),
      ];
      context.fillStyle = theme.raised;
      context.fillRect(x - half, y - reach, 2 * half, 2 * reach);
      context.fillStyle = theme.ink;
      context.fillText(name, x, y + Math.round(SIZE * 0.36 * ratio));
    }
  }
}

function tagsOf(index: SeatIndex): Tag[] {
  return index.plan.sections.flatMap(({ name }, section) => {
    const seats = index.stopsIn(section).flatMap((stop) => index.plan.seats[stop] ?? []);
    if (seats.length === 0 || name === "") return [];
    const mean = (axis: keyof Point) => seats.reduce((sum, seat) => sum + seat[axis], 0) / seats.length;
    const middle = { x: mean("x"), y: mean("y") };
    // On a seat, since the middle of a horseshoe is not in it.
    const away = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    const { x, y } = seats.reduce((best, seat) => (away(seat) < away(best) ? seat : best));
    return { name, x, y, room: Math.sqrt(seats.length) * index.pitch };
  });
}
