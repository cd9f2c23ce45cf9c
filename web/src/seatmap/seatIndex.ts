import KDBush from "kdbush";
import type { Area, Box, Plan } from "@/api/plan";
import { areaOf } from "./areas";
import { centreOf, clamp, contains, type Point } from "./camera";
import { Outline } from "./outline";

const SAMPLES = 400;
/** A hall without seats zooms as if this many would fit along its longer side. */
const SEATS_ACROSS = 40;

interface PlacedArea {
  area: Area;
  outline: Outline;
  /** Where its label goes. */
  room: Box;
  centre: Point;
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Where the seats and areas of a plan are, in typed arrays with a spatial index. All lengths are in plan units. */
export class SeatIndex {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** As drawn: the plan's radii, scaled alike so that typical neighbours neither touch nor look lost. */
  readonly radius: Float64Array;
  /** The usual distance between neighbours. Plans come in any unit, so zoom levels are set by this. */
  readonly pitch: number;
  readonly typicalRadius: number;
  readonly largestRadius: number;
  readonly areas: readonly PlacedArea[];

  private readonly tree: KDBush;

  constructor(readonly plan: Plan) {
    const { seats, areas = [], bounds } = plan;
    this.areas = areas.map((area) => {
      const outline = new Outline(area.path);
      const room = outline.room(area.bounds);
      return { area, outline, room, centre: centreOf(room) };
    });
    this.x = Float64Array.from(seats, (seat) => seat.x);
    this.y = Float64Array.from(seats, (seat) => seat.y);
    this.tree = new KDBush(seats.length);
    for (const seat of seats) this.tree.add(seat.x, seat.y);
    this.tree.finish();

    const stride = Math.ceil(seats.length / SAMPLES);
    const sample = seats.filter((_, seat) => seat % stride === 0);
    const drawn =
      median(sample.map((seat) => seat.radius)) ||
      Math.max(bounds.width, bounds.height, 1) / SEATS_ACROSS / 2.5;
    const gaps = sample.map((seat) =>
      this.tree
        .within(seat.x, seat.y, drawn * 8)
        .reduce((least, other) => Math.min(least, this.distance(other, seat) || Infinity), Infinity),
    );
    this.pitch = median(gaps.filter(Number.isFinite)) ?? drawn * 2.5;
    this.typicalRadius = clamp(drawn, this.pitch * 0.4, this.pitch * 0.45);
    this.radius = Float64Array.from(seats, (seat) => ((seat.radius || drawn) * this.typicalRadius) / drawn);
    this.largestRadius = this.radius.reduce((largest, radius) => Math.max(largest, radius), 0);
  }

  /** The seat whose edge is nearest a point, if that is at most `slack` away. */
  nearest(point: Point, slack: number): number | undefined {
    let best: number | undefined;
    let least = slack;
    for (const seat of this.tree.within(point.x, point.y, this.largestRadius + slack)) {
      const gap = this.distance(seat, point) - (this.radius[seat] ?? 0);
      if (gap <= least) [best, least] = [seat, gap];
    }
    return best;
  }

  around({ x, y }: Point, radius: number): number[] {
    return this.tree.within(x, y, radius);
  }

  /** The first place of the area under a point. */
  areaAt(point: Point): number | undefined {
    return this.areas.findLast(({ area, outline }) => contains(area.bounds, point) && outline.contains(point))
      ?.area.first;
  }

  /** A seat itself, or the first place of a place's area. Undefined outside the plan. */
  stopOf(place: number): number | undefined {
    return this.plan.seats[place] ? place : areaOf(this.plan, place)?.first;
  }

  stopsIn(section: number): number[] {
    const { rows, areas = [] } = this.plan;
    return [
      ...rows.flatMap((row) => (row.section === section ? row.seats : [])),
      ...areas.flatMap((area) => (area.section === section ? area.first : [])),
    ];
  }

  stopsWithin(box: Box): number[] {
    const areas = this.areas.flatMap(({ area, centre }) => (contains(box, centre) ? area.first : []));
    return this.tree.range(box.x, box.y, box.x + box.width, box.y + box.height).concat(areas);
  }

  sectionOf(place: number): number {
    const { seats, rows } = this.plan;
    const seat = seats[place];
    return (seat ? rows[seat.row] : areaOf(this.plan, place))?.section ?? 0;
  }

  bandOf(place: number): number {
    return (this.plan.seats[place] ?? areaOf(this.plan, place))?.band ?? 0;
  }

  /** The box round some places, with `air` pitches of floor about them. */
  boxOf(places: Iterable<number>, air = 2): Box | undefined {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const place of places) {
      const seat = this.plan.seats[place];
      const box = seat ? { x: seat.x, y: seat.y, width: 0, height: 0 } : areaOf(this.plan, place)?.bounds;
      if (!box) continue;
      left = Math.min(left, box.x);
      right = Math.max(right, box.x + box.width);
      top = Math.min(top, box.y);
      bottom = Math.max(bottom, box.y + box.height);
    }
    if (left > right) return undefined;
    const gap = this.pitch * air;
    return { x: left - gap, y: top - gap, width: right - left + 2 * gap, height: bottom - top + 2 * gap };
  }

  /** A seat's centre, or that of the label of a place's area. */
  centre(place: number): Point {
    if (place < this.x.length) return { x: this.x[place] ?? 0, y: this.y[place] ?? 0 };
    const area = areaOf(this.plan, place);
    return this.areas.find((each) => each.area === area)?.centre ?? this.plan.focus;
  }

  private distance(seat: number, point: Point): number {
    return Math.hypot((this.x[seat] ?? 0) - point.x, (this.y[seat] ?? 0) - point.y);
  }
}
