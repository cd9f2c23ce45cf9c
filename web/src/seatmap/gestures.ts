import type { Point } from "./camera";

export type Pointer = "mouse" | "touch";

export interface Contact extends Point {
  phase: "down" | "move" | "up" | "cancel";
  id: number;
  pointer: Pointer;
  time: number;
}

export type Gesture =
  | { kind: "move"; from: Point; to: Point; factor: number }
  /** `repeat` marks a tap soon after another in the same place. It is still a tap, and comes at once. */
  | { kind: "tap"; at: Point; pointer: Pointer; repeat: boolean };

export interface GestureState {
  /** Where each finger last held the hall, in the order they came down. */
  fingers: readonly (Point & { id: number })[];
  /** Once a finger has travelled or a second has come, nothing is a tap until all are lifted. */
  moving: boolean;
  lastTap?: Point & { time: number };
}

export const IDLE: GestureState = { fingers: [], moving: false };

const SLOP: Record<Pointer, number> = { mouse: 5, touch: 10 };
const REPEAT_MS = 350;
const REPEAT_DISTANCE = 32;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns pointer events into moves and taps. Moves are relative, so fingers may come and go without a jump. */
export function track(state: GestureState, contact: Contact): [GestureState, Gesture?] {
  const here = { id: contact.id, x: contact.x, y: contact.y };
  const finger = state.fingers.find(({ id }) => id === contact.id);
  const others = state.fingers.filter((other) => other !== finger);

  if (contact.phase === "down") return [{ ...state, fingers: [...others, here], moving: others.length > 0 }];
  if (!finger) return [state];
  const travelled = state.moving || distance(finger, here) > SLOP[contact.pointer];

  if (contact.phase === "move") {
    if (!travelled) return [state];
    const next = { fingers: state.fingers.map((each) => (each === finger ? here : each)), moving: true };
    if (state.fingers.indexOf(finger) > 1) return [next];
    const partner = others[0];
    if (!partner) return [next, { kind: "move", from: finger, to: here, factor: 1 }];
    const factor = Math.max(1, distance(here, partner)) / Math.max(1, distance(finger, partner));
    return [next, { kind: "move", from: midpoint(finger, partner), to: midpoint(here, partner), factor }];
  }

  if (contact.phase === "cancel" || travelled) return [{ fingers: others, moving: others.length > 0 }];
  const { lastTap } = state;
  const at = { x: finger.x, y: finger.y };
  const repeat =
    lastTap !== undefined &&
    contact.time - lastTap.time < REPEAT_MS &&
    distance(lastTap, at) < REPEAT_DISTANCE;
  return [
    { ...IDLE, lastTap: { ...at, time: contact.time } },
    { kind: "tap", at, pointer: contact.pointer, repeat },
  ];
}
