import type { Box } from "@/api/plan";
import { type Camera, centreOf, clamp, type Frame, pin, toScreen, visibleBox } from "./camera";

// Lengths are in the pixels of the minimap's canvas, which is twice its largest size on screen.
const SIDE = 288;
const AIR = 10;
/** So that a very long hall can still be hit with a finger. */
const SHORTEST_SIDE = 110;
/** So that the view can be found however near the camera is. */
const SMALLEST_VIEW = 18;
const EDGE = 2;

export interface MinimapLayout {
  width: number;
  height: number;
  /** From the plan to the canvas. */
  camera: Camera;
}

export function minimapLayout(bounds: Box): MinimapLayout {
  const scale = (SIDE - 2 * AIR) / Math.max(bounds.width, bounds.height);
  const side = (length: number) => Math.max(SHORTEST_SIDE, Math.round(length * scale) + 2 * AIR);
  const [width, height] = [side(bounds.width), side(bounds.height)];
  return { width, height, camera: pin(centreOf(bounds), { x: width / 2, y: height / 2 }, scale) };
}

/** The frame that marks what the map shows. All four of its sides are on the canvas. */
export function viewOnMinimap(layout: MinimapLayout, camera: Camera, frame: Frame): Box {
  const view = visibleBox(camera, frame);
  const middle = toScreen(layout.camera, centreOf(view));
  const span = (centre: number, length: number, side: number) => {
    const half = Math.max(SMALLEST_VIEW, length * layout.camera.scale) / 2;
    const from = clamp(Math.round(centre - half), EDGE, side - EDGE - SMALLEST_VIEW);
    return [from, clamp(Math.round(centre + half), from + SMALLEST_VIEW, side - EDGE) - from] as const;
  };
  const [x, width] = span(middle.x, view.width, layout.width);
  const [y, height] = span(middle.y, view.height, layout.height);
  return { x, y, width, height };
}
