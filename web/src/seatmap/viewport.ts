import {
  between,
  type Camera,
  carry,
  centreOf,
  constrain,
  type Frame,
  openArea,
  type Point,
  pin,
  reframe,
} from "./camera";
import type { SeatIndex } from "./seatIndex";
import { firstView, followingView, limitsOf, placesView, sectionsView, wholeHall } from "./views";

/** Long enough for the second half of a double tap to fall inside it. */
const GLIDE_MS = 320;
const COAST_MS = 450;
const PAN_SHARE = 0.35;

export const ZOOM_STEP = 1.7;

export function motionIsReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Owns the camera: every move goes through here, so none can leave the limits. */
export class Viewport {
  camera: Camera = { scale: 1, x: 0, y: 0 };
  frame: Frame = { width: 0, height: 0, top: 0, bottom: 0 };

  private glide?: { from: Camera; to: Camera; start: number; ms: number; aiming: boolean };
  /** The view that the page last asked for. */
  private asked?: (frame: Frame) => Camera | undefined;
  /** Until the buyer touches the map, a new frame gets the opening view worked out again. */
  private touched = false;
  private followed?: [stop: number, textScale: number];

  constructor(
    private readonly index: SeatIndex,
    private readonly onMove: () => void,
  ) {}

  get moving(): boolean {
    return this.glide !== undefined;
  }

  /** True while a tap zooms in or the hall coasts, when a tap cannot have been aimed at anything. */
  get aiming(): boolean {
    return this.glide?.aiming ?? false;
  }

  /** Where the camera is, or will be when its glide ends. */
  get destination(): Camera {
    return this.glide?.to ?? this.camera;
  }

  get limits() {
    return limitsOf(this.index, this.frame);
  }

  touch(): void {
    this.touched = true;
    this.followed = undefined;
  }

  setFrame(frame: Frame): void {
    const before = this.frame;
    this.frame = frame;
    const reframed = (camera: Camera) => constrain(reframe(camera, before, frame), frame, this.limits);
    if (!this.touched || before.width === 0) {
      // A sheet often changes its height in the same moment as the page asks for a view.
      if (this.glide) this.glide.to = this.opening();
      else this.jump(this.opening());
      return;
    }
    this.camera = reframed(this.camera);
    this.glide &&= { ...this.glide, from: reframed(this.glide.from), to: reframed(this.glide.to) };
    this.onMove();
    // Choosing a seat makes the sheet grow, perhaps over the seat.
    if (this.followed) this.follow(...this.followed);
  }

  /** Takes over the view of another viewport in the same frame, if that has been moved by hand. */
  continueFrom(other: Viewport): void {
    if (!other.touched) return;
    this.touch();
    this.jump(other.destination);
  }

  showSections(sections: Iterable<number> | undefined): void {
    this.ask((frame) => sections && sectionsView(this.index, frame, sections));
  }

  showWholeHall(): void {
    this.ask((frame) => wholeHall(this.index, frame));
  }

  showPlaces(places: readonly number[]): void {
    this.ask((frame) => placesView(this.index, frame, places));
  }

  /** Keeps the keyboard's stop in view, and near enough to read. */
  follow(stop: number, textScale: number): void {
    this.touch();
    this.followed = [stop, textScale];
    const to = followingView(this.index, this.frame, this.destination, stop, textScale);
    if (to !== this.destination) this.glideTo(constrain(to, this.frame, this.limits));
  }

  /** Puts a point of the plan in the middle. */
  lookAt(point: Point, glide: boolean): void {
    this.touch();
    const centred = pin(point, centreOf(openArea(this.frame)), this.camera.scale);
    const to = constrain(centred, this.frame, this.limits);
    if (glide) this.glideTo(to);
    else this.jump(to);
  }

  showAll(): void {
    this.touch();
    this.glideTo(wholeHall(this.index, this.frame));
  }

  /** Follows fingers or a wheel, at once. */
  move(move: { from: Point; to: Point; factor: number }): void {
    this.touch();
    this.jump(carry(this.camera, move, this.frame, this.limits));
  }

  /** Lets the hall run on after a flick. The velocity is in CSS pixels a millisecond. */
  coast({ x, y }: Point): void {
    if (motionIsReduced()) return;
    // A glide starts at three times its mean speed.
    const move = { from: { x: 0, y: 0 }, to: { x: (x * COAST_MS) / 3, y: (y * COAST_MS) / 3 }, factor: 1 };
    this.glideTo(carry(this.camera, move, this.frame, this.limits), true, COAST_MS);
  }

  /** Zooms about a point of the screen. Presses add up: each starts from where the last would have ended. */
  zoomBy(factor: number, about: Point = centreOf(openArea(this.frame))): void {
    this.step({ from: about, to: about, factor });
  }

  /** Looks further in a direction: (1, 0) is to the right. */
  panBy(x: number, y: number): void {
    const { width, height } = openArea(this.frame);
    const from = { x: x * width * PAN_SHARE, y: y * height * PAN_SHARE };
    this.step({ from, to: { x: 0, y: 0 }, factor: 1 });
  }

  /** Zooms in on a tapped point, which stays where it is. */
  zoomAt(at: Point, factor: number): void {
    this.touch();
    this.glideTo(carry(this.camera, { from: at, to: at, factor }, this.frame, this.limits), true);
  }

  /** Takes a glide on to the time of this frame. */
  advance(now: number): void {
    if (!this.glide) return;
    const { from, to, start, ms } = this.glide;
    const progress = Math.max(0, (now - start) / ms);
    this.camera = progress < 1 ? between(from, to, 1 - (1 - progress) ** 3) : to;
    if (progress >= 1) this.glide = undefined;
    this.onMove();
  }

  private ask(view: (frame: Frame) => Camera | undefined): void {
    this.asked = view;
    this.touched = false;
    this.followed = undefined;
    if (this.frame.width > 0) this.glideTo(this.opening());
  }

  private opening(): Camera {
    const asked = this.asked?.(this.frame);
    return asked ? constrain(asked, this.frame, this.limits) : firstView(this.index, this.frame);
  }

  private step(move: { from: Point; to: Point; factor: number }): void {
    this.touch();
    this.glideTo(carry(this.destination, move, this.frame, this.limits));
  }

  private jump(camera: Camera): void {
    this.glide = undefined;
    this.camera = camera;
    this.onMove();
  }

  private glideTo(to: Camera, aiming = false, ms = GLIDE_MS): void {
    if (motionIsReduced()) {
      this.jump(to);
      // The picture jumps, but the time still passes, or a double tap would choose a seat at random.
      if (!aiming) return;
    }
    this.glide = { from: this.camera, to, start: performance.now(), ms, aiming };
    this.onMove();
  }
}
