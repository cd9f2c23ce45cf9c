import type { Box } from "@/api/plan";

export interface Point {
  x: number;
  y: number;
}

/** screen = plan * scale + (x, y), in CSS pixels from the map's top left corner. */
export interface Camera extends Point {
  scale: number;
}

/** The map's size, and how much of it the page's own overlays cover. */
export interface Frame {
  width: number;
  height: number;
  top: number;
  bottom: number;
}

export interface Limits {
  bounds: Box;
  minScale: number;
  maxScale: number;
}

const MARGIN = 12;
/** This much of the view, each way, always shows the hall. */
const KEPT_IN_VIEW = 0.35;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function toScreen(camera: Camera, point: Point): Point {
  return { x: point.x * camera.scale + camera.x, y: point.y * camera.scale + camera.y };
}

export function toPlan(camera: Camera, point: Point): Point {
  return { x: (point.x - camera.x) / camera.scale, y: (point.y - camera.y) / camera.scale };
}

export function toPlanBox(camera: Camera, box: Box): Box {
  return { ...toPlan(camera, box), width: box.width / camera.scale, height: box.height / camera.scale };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** The part of the plan that the whole canvas shows. */
export function visibleBox(camera: Camera, frame: Frame): Box {
  return toPlanBox(camera, { x: 0, y: 0, width: frame.width, height: frame.height });
}

/** The part of the screen that nothing covers, less a margin. Overlays never squeeze it to nothing. */
export function openArea(frame: Frame): Box {
  const covered = frame.top + frame.bottom;
  const share = covered > 0 ? Math.min(1, (frame.height * 0.7) / covered) : 1;
  return {
    x: MARGIN,
    y: frame.top * share + MARGIN,
    width: Math.max(1, frame.width - 2 * MARGIN),
    height: Math.max(1, frame.height - covered * share - 2 * MARGIN),
  };
}

/** The camera that shows a point of the plan at a point of the screen. */
export function pin(plan: Point, screen: Point, scale: number): Camera {
  return { scale, x: screen.x - plan.x * scale, y: screen.y - plan.y * scale };
}

export function fit(box: Box, frame: Frame, maxScale: number): Camera {
  const area = openArea(frame);
  const scale = Math.min(area.width / box.width, area.height / box.height, maxScale);
  return pin(centreOf(box), centreOf(area), scale);
}

/** Carries what is under `from` to `to`, zoomed by `factor`, as far as the limits allow. */
export function carry(
  camera: Camera,
  move: { from: Point; to: Point; factor: number },
  frame: Frame,
  limits: Limits,
): Camera {
  const scale = clamp(camera.scale * move.factor, limits.minScale, limits.maxScale);
  return constrain(pin(toPlan(camera, move.from), move.to, scale), frame, limits);
}

/** The nearest camera from which the hall cannot be lost. */
export function constrain(camera: Camera, frame: Frame, limits: Limits): Camera {
  const area = openArea(frame);
  const { bounds } = limits;
  const scale = clamp(camera.scale, limits.minScale, limits.maxScale);
  const middle = centreOf(area);
  const scaled = scale === camera.scale ? camera : pin(toPlan(camera, middle), middle, scale);
  const along = (offset: number, start: number, length: number, viewStart: number, viewLength: number) => {
    const kept = Math.min(length * scale, viewLength * KEPT_IN_VIEW);
    const lowest = viewStart + kept - (start + length) * scale;
    return clamp(offset, lowest, viewStart + viewLength - kept - start * scale);
  };
  return {
    scale,
    x: along(scaled.x, bounds.x, bounds.width, area.x, area.width),
    y: along(scaled.y, bounds.y, bounds.height, area.y, area.height),
  };
}

/** The same view in a new frame. */
export function reframe(camera: Camera, before: Frame, after: Frame): Camera {
  // Height alone changes when a sheet or an address bar moves; seats must not slip from under a finger.
  if (before.width === after.width) return camera;
  return pin(toPlan(camera, centreOf(openArea(before))), centreOf(openArea(after)), camera.scale);
}

/** The camera `progress` (0 to 1) of the way. A point that both ends show in one place stays there. */
export function between(from: Camera, to: Camera, progress: number): Camera {
  const scale = from.scale * (to.scale / from.scale) ** progress;
  const zooms = Math.abs(to.scale / from.scale - 1) > 1e-6;
  const share = zooms ? (scale - from.scale) / (to.scale - from.scale) : progress;
  return { scale, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
