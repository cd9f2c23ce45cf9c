import type { Plan, Seat } from "@/api/plan";
import { distance, hallAxis, metresPerUnit, type Point } from "./sightline";

export const PICTURE = { width: 320, height: 180 };

/** Something upright, standing on `x, y` of the picture. `size` is the length of a metre there. */
export interface Figure extends Point {
  size: number;
}

/** The view from a seat, in the picture's units. Lists are in painting order. */
export interface Perspective {
  /** The stage's sides, then its floor. */
  sides: Point[][];
  floor: Point[];
  players: Figure[];
  seats: Figure[];
}

/** In metres, with `z` upwards. */
interface Spot extends Point {
  z: number;
}

// A plan is flat, so heights are those of an ordinary hall.
const STAGE_HEIGHT = 0.8;
const EYE_HEIGHT = 1.25;
const FLOOR_HEIGHT = 5;
const RAKE = { stalls: 0.07, balcony: 0.55 };
const GUESSED_STAGE = { width: 12, height: 7 };

const NEAREST = 0.6;
const FOCAL_LENGTH = PICTURE.width / 2 / Math.tan((38 * Math.PI) / 180);
const MOST_SEATS = 900;

export function perspective(plan: Plan, index: number): Perspective {
  const own = plan.seats[index];
  if (!own) throw new RangeError(`The plan has no seat ${index}.`);
  const scale = metresPerUnit(plan);
  const { focus } = plan;
  const inMetres = ({ x, y }: Point, z: number): Spot => ({
    x: (x - focus.x) * scale,
    y: (y - focus.y) * scale,
    z,
  });
  const heightOf = seatHeights(plan, scale);
  const eye = inMetres(own, heightOf(own) + EYE_HEIGHT);
  const toEye = looking(eye, { x: 0, y: 0, z: STAGE_HEIGHT + 1 });

  const polygon = (corners: Spot[]) => clipped(corners.map(toEye)).map(project);
  const figures = (spots: Spot[]) =>
    spots
      .map(toEye)
      .filter(({ z }) => z >= NEAREST)
      .map(project)
      .filter(({ x, y, size }) => x > -size && x < PICTURE.width + size && y - size < PICTURE.height)
      .sort((a, b) => a.size - b.size);

  const corners = stageCorners(plan, scale).map((corner) => inMetres(corner, STAGE_HEIGHT));
  const floorOf = (seat: Seat) => plan.sections[plan.rows[seat.row]?.section ?? -1]?.floor ?? 0;
  const below = plan.seats.filter((seat) => seat !== own && floorOf(seat) <= floorOf(own));
  return {
    sides: corners.map((from, at) => {
      const to = corners[(at + 1) % corners.length] ?? from;
      return polygon([from, to, { ...to, z: 0 }, { ...from, z: 0 }]);
    }),
    floor: polygon(corners),
    players: figures(orchestra(corners, hallAxis(plan))),
    seats: figures(below.map((seat) => inMetres(seat, heightOf(seat)))).slice(-MOST_SEATS),
  };
}

function stageCorners({ stage, focus }: Plan, scale: number): Point[] {
  const [width, height] = [GUESSED_STAGE.width / scale, GUESSED_STAGE.height / scale];
  const box = stage ?? { x: focus.x - width / 2, y: focus.y - height / 2, width, height };
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  return [box, { x: right, y: box.y }, { x: right, y: bottom }, { x: box.x, y: bottom }];
}

/** Every floor rises from its seat nearest the stage, a balcony by its own section. */
function seatHeights(plan: Plan, scale: number): (seat: Seat) => number {
  const tier = (seat: Seat) => {
    const section = plan.rows[seat.row]?.section ?? -1;
    const floor = plan.sections[section]?.floor ?? 0;
    return { floor, key: floor > 0 ? section : -1 };
  };
  const fronts = new Map<number, number>();
  for (const seat of plan.seats) {
    const { key } = tier(seat);
    fronts.set(key, Math.min(fronts.get(key) ?? Infinity, distance(seat, plan.focus)));
  }
  return (seat) => {
    const { floor, key } = tier(seat);
    const behind = (distance(seat, plan.focus) - (fronts.get(key) ?? 0)) * scale;
    return floor * FLOOR_HEIGHT + behind * (floor > 0 ? RAKE.balcony : RAKE.stalls);
  };
}

/** A conductor and arcs of players, for the sense of scale. Those who would not fit on the stage are left out. */
function orchestra(corners: Spot[], axis: number): Spot[] {
  const within = (value: number, of: number[]) =>
    value > Math.min(...of) + 0.4 && value < Math.max(...of) - 0.4;
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const podium = { x: 1.5 * Math.cos(axis), y: 1.5 * Math.sin(axis), z: STAGE_HEIGHT };
  const arcs = [2, 3.6, 5.2].flatMap((radius) => {
    const count = Math.round(radius * 2.2);
    return Array.from({ length: count }, (_, at) => {
      const angle = axis + Math.PI / 2 + (Math.PI * (at + 0.5)) / count;
      return { ...podium, x: podium.x + radius * Math.cos(angle), y: podium.y + radius * Math.sin(angle) };
    });
  });
  return [podium, ...arcs].filter(({ x, y }) => within(x, xs) && within(y, ys));
}

/** Turns the hall so that x is to the right of the eye, y is up, and z is straight ahead. */
function looking(eye: Spot, target: Spot): (spot: Spot) => Spot {
  const heading = Math.atan2(target.y - eye.y, target.x - eye.x);
  const tilt = Math.atan2(target.z - eye.z, distance(eye, target));
  return (spot) => {
    const [dx, dy, up] = [spot.x - eye.x, spot.y - eye.y, spot.z - eye.z];
    const ahead = dx * Math.cos(heading) + dy * Math.sin(heading);
    return {
      x: dy * Math.cos(heading) - dx * Math.sin(heading),
      y: up * Math.cos(tilt) - ahead * Math.sin(tilt),
      z: ahead * Math.cos(tilt) + up * Math.sin(tilt),
    };
  };
}

/** The part of a polygon that is in front of the eye. */
function clipped(corners: Spot[]): Spot[] {
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length] ?? from;
    const kept = from.z >= NEAREST ? [from] : [];
    if (from.z >= NEAREST === to.z >= NEAREST) return kept;
    const share = (NEAREST - from.z) / (to.z - from.z);
    return [
      ...kept,
      { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y), z: NEAREST },
    ];
  });
}

function project({ x, y, z }: Spot): Figure {
  const size = FOCAL_LENGTH / z;
  return { x: PICTURE.width / 2 + x * size, y: PICTURE.height * 0.42 - y * size, size };
}
