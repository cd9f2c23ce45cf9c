import type { Plan } from "@/api/plan";
import {
  type Camera,
  centreOf,
  clamp,
  type Frame,
  fit,
  type Limits,
  openArea,
  pin,
  toScreen,
} from "./camera";
import type { Pointer } from "./gestures";
import type { SeatIndex } from "./seatIndex";

// Zoom levels, as CSS pixels between neighbouring seats.
const AIMABLE: Record<Pointer, number> = { mouse: 9, touch: 22 };
const COMFORTABLE: Record<Pointer, number> = { mouse: 26, touch: 32 };
const OPENING = 15;
const READABLE = 28;
const REVEALING = 30;
const WIDEST_FIT = 40;
const CLOSEST = 72;
/** The keyboard's ring keeps this share of the view between itself and each edge. */
const LOOK_AHEAD = 0.25;

export function canAim(index: SeatIndex, camera: Camera, pointer: Pointer): boolean {
  return index.pitch * camera.scale >= AIMABLE[pointer];
}

export function comfortableScale(index: SeatIndex, pointer: Pointer): number {
  return COMFORTABLE[pointer] / index.pitch;
}

export function wholeHall(index: SeatIndex, frame: Frame): Camera {
  return fit(index.plan.bounds, frame, WIDEST_FIT / index.pitch);
}

export function limitsOf(index: SeatIndex, frame: Frame): Limits {
  const minScale = wholeHall(index, frame).scale * 0.8;
  return { bounds: index.plan.bounds, minScale, maxScale: CLOSEST / index.pitch };
}

export function isZoomedIn(index: SeatIndex, camera: Camera, frame: Frame): boolean {
  return camera.scale > wholeHall(index, frame).scale * 1.25;
}

/** The sections that a view names: one by its slug, or all on a floor as `floor-N`. Undefined if it names none. */
export function sectionsOf({ sections }: Plan, view: string | undefined): ReadonlySet<number> | undefined {
  const named = sections.findIndex(({ slug }) => slug === view);
  if (named >= 0) return new Set([named]);
  const onFloor = sections.flatMap(({ floor }, section) => (view === `floor-${floor}` ? section : []));
  return onFloor.length > 0 ? new Set(onFloor) : undefined;
}

export function sectionsView(index: SeatIndex, frame: Frame, sections: Iterable<number>): Camera | undefined {
  const box = index.boxOf([...sections].flatMap((section) => index.stopsIn(section)));
  return box && fit(box, frame, WIDEST_FIT / index.pitch);
}

/** Some places, with enough round them to tell where they are. */
export function placesView(index: SeatIndex, frame: Frame, places: readonly number[]): Camera | undefined {
  const box = index.boxOf(places, 4);
  return box && fit(box, frame, REVEALING / index.pitch);
}

/** The least move after which a stop can be read and is well clear of the edges. */
export function followingView(
  index: SeatIndex,
  frame: Frame,
  camera: Camera,
  stop: number,
  textScale: number,
): Camera {
  const area = openArea(frame);
  const readable = Math.min(READABLE * textScale, CLOSEST) / index.pitch;
  const box = stop < index.plan.seats.length ? undefined : index.boxOf([stop]);
  const whole = box && Math.max(fit(box, frame, Infinity).scale, wholeHall(index, frame).scale);
  const scale = whole
    ? clamp(camera.scale, Math.min(whole / 2, readable), whole)
    : Math.max(camera.scale, readable);
  const centre = index.centre(stop);
  const start = scale === camera.scale ? camera : filled(index, frame, pin(centre, centreOf(area), scale));
  const at = toScreen(start, centre);
  const inside = (value: number, start: number, length: number) =>
    clamp(value, start + length * LOOK_AHEAD, start + length * (1 - LOOK_AHEAD));
  const to = { x: inside(at.x, area.x, area.width), y: inside(at.y, area.y, area.height) };
  if (scale === camera.scale && to.x === at.x && to.y === at.y) return camera;
  return pin(centre, to, scale);
}

/** The nearest camera that wastes no screen beyond the hall's edge. A hall narrower than the view is centred. */
function filled(index: SeatIndex, frame: Frame, { scale, x, y }: Camera): Camera {
  const { bounds } = index.plan;
  const area = openArea(frame);
  const along = (offset: number, start: number, length: number, viewStart: number, viewLength: number) => {
    const flush = viewStart - start * scale;
    const spare = viewLength - length * scale;
    return spare > 0 ? flush + spare / 2 : clamp(offset, flush + spare, flush);
  };
  return {
    scale,
    x: along(x, bounds.x, bounds.width, area.x, area.width),
    y: along(y, bounds.y, bounds.height, area.y, area.height),
  };
}

/**
 * The whole hall, unless its shape wastes the screen: a tall hall on a wide screen opens at the stage
 * end, near enough to click a seat, and runs on past the edge.
 */
export function firstView(index: SeatIndex, frame: Frame): Camera {
  const { bounds, stage } = index.plan;
  const whole = wholeHall(index, frame);
  const area = openArea(frame);
  const scale = Math.min(area.width / bounds.width, OPENING / index.pitch);
  if (canAim(index, whole, "mouse") && scale < whole.scale * 1.3) return whole;
  if (scale <= whole.scale || !canAim(index, { ...whole, scale }, "mouse")) return whole;

  const half = area.height / scale / 2;
  const middle = centreOf(bounds);
  const front = stage ? centreOf(stage).y : bounds.y;
  const towardsSeats = front + clamp(middle.y - front, -half * 0.3, half * 0.3);
  const y = clamp(towardsSeats, bounds.y + half, bounds.y + bounds.height - half);
  return pin({ x: middle.x, y }, centreOf(area), scale);
}
