import { clamp, type Point, toPlan } from "./camera";
import type { Easel } from "./easel";
import { Flick } from "./flick";
import { type Contact, type Gesture, IDLE, type Pointer, track } from "./gestures";
import type { Spotlight } from "./spotlight";
import { canAim, comfortableScale } from "./views";

/** What the map asks of the page. A stop is a seat, or an area by its first place. */
export interface Reactions {
  onTap(stop: number): void;
  /** False if the page has nothing more to tell. */
  onInfo(stop: number): boolean;
  onHelp(): void;
  /** Is offered each tap first, as a point of the plan. True if it has dealt with it. */
  onPoint?(point: Point): boolean;
}

/** Safari reports a trackpad pinch this way only. */
type SafariPinch = Event & { scale: number; clientX: number; clientY: number };

/** How far outside a seat, in CSS pixels, still counts as on it. */
const SLACK: Record<Pointer, number> = { mouse: 5, touch: 14 };
/** Pixels in a wheel step, by WheelEvent.deltaMode. */
const WHEEL_UNITS = [1, 32, 400];
const LONG_PRESS_MS = 500;
/** A wheel that has been still this long has stopped, and the seat under the mouse gets its card. */
const WHEEL_REST_MS = 150;

/** Lets pointers and wheels on `element` work the scene. Returns how to stop. */
export function bindInput(
  element: HTMLElement,
  scene: Easel,
  spotlight: Spotlight,
  reactions: Reactions,
): () => void {
  const { index, viewport } = scene;
  const flick = new Flick();
  let gestures = IDLE;
  let mouse: Point | undefined;
  let tapped: number | undefined;
  let longPress: ReturnType<typeof setTimeout> | undefined;
  let longPressed = false;
  let wheeling: ReturnType<typeof setTimeout> | undefined;
  let floorWasTapped = false;
  let pressedWhileAiming = false;
  let pinchScale = 1;

  function local(event: { clientX: number; clientY: number }): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** Areas can be hit at any zoom; seats only when they are far enough apart. */
  function stopAt(at: Point, pointer: Pointer): number | undefined {
    const { camera } = viewport;
    const point = toPlan(camera, at);
    const area = index.areaAt(point);
    if (!canAim(index, camera, pointer)) return area;
    return index.nearest(point, area === undefined ? SLACK[pointer] / camera.scale : 0) ?? area;
  }

  function refresh() {
    const busy = gestures.moving || viewport.moving || wheeling !== undefined;
    const hovered = mouse && !busy ? stopAt(mouse, "mouse") : undefined;
    const resting = canAim(index, viewport.camera, "mouse") ? "grab" : "zoom-in";
    element.style.cursor = gestures.moving ? "grabbing" : hovered === undefined ? resting : "pointer";
    spotlight.point(busy ? undefined : (hovered ?? tapped));
  }

  function tap({ at, pointer, repeat }: Extract<Gesture, { kind: "tap" }>) {
    const secondOnFloor = repeat && floorWasTapped;
    floorWasTapped = false;
    tapped = undefined;
    if (pressedWhileAiming || reactions.onPoint?.(toPlan(viewport.camera, at))) return;
    const stop = stopAt(at, pointer);
    if (stop !== undefined) {
      if (pointer === "touch") tapped = stop;
      spotlight.cursor = stop;
      reactions.onTap(stop);
    } else if (!canAim(index, viewport.camera, pointer)) {
      viewport.zoomAt(at, comfortableScale(index, pointer) / viewport.camera.scale);
    } else if (secondOnFloor) viewport.zoomAt(at, 2);
    else floorWasTapped = true;
  }

  function askAbout(at: Point, pointer: Pointer): boolean {
    const stop = stopAt(at, pointer);
    if (stop === undefined || !reactions.onInfo(stop)) return false;
    spotlight.cursor = stop;
    // Lifting the finger must not also choose the seat.
    gestures = IDLE;
    dismiss();
    return true;
  }

  function contextMenu(event: MouseEvent) {
    // Android reports a long press this way too, a little before or after our own timer.
    const touching = longPress !== undefined;
    stopWaiting();
    if (longPressed || askAbout(local(event), touching ? "touch" : "mouse")) event.preventDefault();
    gestures = IDLE;
  }

  function stopWaiting() {
    clearTimeout(longPress);
    longPress = undefined;
  }

  function contact(phase: Contact["phase"], event: PointerEvent) {
    const pointer = event.pointerType === "mouse" ? "mouse" : "touch";
    if (phase === "down") {
      longPressed = false;
      if (event.button !== 0) return;
      // The first finger of a touch: any that we still count were lifted without our being told.
      if (event.isPrimary) gestures = { ...gestures, fingers: [] };
      element.setPointerCapture(event.pointerId);
      pressedWhileAiming = viewport.aiming;
      viewport.touch();
      spotlight.focus(undefined);
    }
    const at = local(event);
    mouse = pointer === "mouse" ? at : undefined;
    const [next, gesture] = track(gestures, {
      ...at,
      phase,
      pointer,
      id: event.pointerId,
      time: event.timeStamp,
    });
    gestures = next;
    if (phase !== "move" || gestures.moving) stopWaiting();
    if (phase === "down" && pointer === "touch" && !gestures.moving && !pressedWhileAiming) {
      longPress = setTimeout(() => {
        longPress = undefined;
        longPressed = askAbout(at, pointer);
      }, LONG_PRESS_MS);
    }
    if (gesture?.kind === "move") viewport.move(gesture);
    else if (gesture) tap(gesture);
    const thrown = phase === "up" && flick.velocity(event.timeStamp);
    if (thrown) viewport.coast(thrown);
    const dragging = gesture?.kind === "move" && pointer === "touch" && gestures.fingers.length === 1;
    if (dragging) flick.moved(at, event.timeStamp);
    else flick.forget();
    if (gestures.moving || mouse) tapped = undefined;
    refresh();
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const at = local(event);
    clearTimeout(wheeling);
    wheeling = setTimeout(() => {
      wheeling = undefined;
      refresh();
    }, WHEEL_REST_MS);
    const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
    if (!event.ctrlKey && Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      return viewport.move({ from: at, to: { x: at.x - event.deltaX * unit, y: at.y }, factor: 1 });
    }
    // A trackpad pinch comes as a wheel with Ctrl, in much smaller steps.
    const steps = clamp(event.deltaY * unit * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5);
    viewport.move({ from: at, to: at, factor: Math.exp(-steps) });
  }

  function safariPinch(event: Event) {
    event.preventDefault();
    const pinch = event as SafariPinch;
    // On iOS the same pinch also comes as pointers.
    if (event.type === "gesturechange" && gestures.fingers.length === 0) {
      viewport.move({ from: local(pinch), to: local(pinch), factor: pinch.scale / pinchScale });
    }
    pinchScale = pinch.scale;
  }

  function dismiss() {
    mouse = undefined;
    tapped = undefined;
    refresh();
  }

  function onCard(target: EventTarget | null): boolean {
    return target instanceof Element && target.closest("[data-seat]") !== null;
  }

  const binding = new AbortController();
  const options = { signal: binding.signal, passive: false };
  for (const phase of ["down", "move", "up", "cancel"] as const) {
    element.addEventListener(`pointer${phase}`, (event) => contact(phase, event), options);
  }
  element.parentElement?.addEventListener(
    "pointerout",
    ({ pointerType, relatedTarget: to }) =>
      pointerType === "mouse" && to !== element && !onCard(to) && dismiss(),
    options,
  );
  element.addEventListener("contextmenu", contextMenu, options);
  // The click that follows a touch would land on whatever the tap has just opened under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  element.addEventListener("wheel", wheel, options);
  element.addEventListener("gesturestart", safariPinch, options);
  element.addEventListener("gesturechange", safariPinch, options);
  document.addEventListener(
    "pointerdown",
    ({ target }) => target !== element && !onCard(target) && dismiss(),
    options,
  );
  const stopFollowing = scene.onCamera(refresh);
  // A resting mouse must not take the card from the keyboard as seats glide under it.
  const stopYielding = spotlight.subscribe(() => {
    if (spotlight.focused !== undefined && spotlight.pointed === undefined)
      [mouse, tapped] = [undefined, undefined];
  });

  return () => {
    binding.abort();
    stopFollowing();
    stopYielding();
    stopWaiting();
    clearTimeout(wheeling);
    dismiss();
  };
}
