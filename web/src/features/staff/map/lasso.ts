import { type Point, toPlan, toScreen } from "@/seatmap/camera";
import type { Easel } from "@/seatmap/easel";
import { placesInside } from "./selection";

/** In CSS pixels: how far apart the line's points are, and how far from its start makes it more than a click. */
const [STEP, SLOP] = [3, 8];

interface Catches {
  onPlaces(places: number[]): void;
  onClick(stop: number): void;
}

/** Makes a drag on `element` draw a line round seats, shown in `polygon`, instead of moving the hall. */
export function bindLasso(
  element: HTMLElement,
  polygon: SVGElement,
  easel: Easel,
  catches: Catches,
): () => void {
  const { index, viewport } = easel;
  /** In plan units, so that the line holds while the wheel zooms. */
  let line: Point[] = [];
  let pointer: number | undefined;

  const away = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) * viewport.camera.scale;

  function show() {
    const points = line.map((point) => toScreen(viewport.camera, point));
    polygon.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  }

  function finish(start: Point) {
    if (line.some((point) => away(point, start) > SLOP)) return catches.onPlaces(placesInside(index, line));
    const stop = index.areaAt(start) ?? index.nearest(start, SLOP / viewport.camera.scale);
    if (stop !== undefined) catches.onClick(stop);
  }

  function follow(event: PointerEvent) {
    if (event.type === "pointerdown" && event.button === 0 && pointer === undefined) {
      pointer = event.pointerId;
      element.setPointerCapture(pointer);
    }
    if (pointer === undefined) return;
    event.stopImmediatePropagation();
    if (event.pointerId !== pointer) return;
    const { left, top } = element.getBoundingClientRect();
    const point = toPlan(viewport.camera, { x: event.clientX - left, y: event.clientY - top });
    const last = line.at(-1);
    if (!last || away(last, point) >= STEP) line.push(point);
    if (event.type === "pointerup") finish(line[0] ?? point);
    if (event.type === "pointerup" || event.type === "pointercancel") [line, pointer] = [[], undefined];
    show();
  }

  const binding = new AbortController();
  for (const phase of ["down", "move", "up", "cancel"] as const) {
    element.addEventListener(`pointer${phase}`, follow, { signal: binding.signal, capture: true });
  }
  return () => {
    binding.abort();
    polygon.removeAttribute("points");
  };
}
