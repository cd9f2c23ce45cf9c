import { type Point, toScreen } from "./camera";
import type { Easel } from "./easel";
import { textScale } from "./theme";

/** A stop whose details are shown, and where it is on the screen. */
export interface Pointed extends Point {
  place: number;
  radius: number;
}

/** Half the height of an area's label, which its card must not cover. */
const LABEL_REACH = 32;

/** Which stop the pointer and the keyboard are on, and so which one has the details card. */
export class Spotlight {
  /** Where the keyboard goes on from. It is kept while the ring is hidden. */
  cursor?: number;
  /** The stop with the focus ring. */
  focused?: number;
  /** The stop under the mouse, or last tapped. */
  pointed?: number;
  card?: Pointed;

  /** Its card was sent away, and stays away until something else is in the spotlight. */
  private dismissed?: number;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly scene: Pick<Easel, "index" | "viewport" | "ring">) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  point(stop: number | undefined): void {
    this.pointed = stop;
    this.refresh();
  }

  /** Puts the ring on a stop, or hides it. */
  focus(stop: number | undefined): void {
    this.cursor = stop ?? this.cursor;
    this.focused = stop;
    this.dismissed = undefined;
    if (stop !== undefined) this.pointed = undefined;
    this.refresh();
  }

  dismiss(): void {
    this.dismissed = this.pointed ?? this.focused;
    this.refresh();
  }

  private refresh(): void {
    const stop = this.pointed ?? this.focused;
    if (stop !== this.dismissed) this.dismissed = undefined;
    const hidden = stop === undefined || stop === this.dismissed || this.scene.viewport.moving;
    const next = hidden ? undefined : this.onScreen(stop);
    const { card } = this;
    if (next?.place !== card?.place || next?.x !== card?.x || next?.y !== card?.y) this.card = next;
    this.scene.ring(this.pointed, this.focused);
    for (const listener of this.listeners) listener();
  }

  private onScreen(place: number): Pointed {
    const { index, viewport } = this.scene;
    const radius = index.radius[place];
    return {
      place,
      ...toScreen(viewport.camera, index.centre(place)),
      radius: radius === undefined ? LABEL_REACH * textScale() : radius * viewport.camera.scale,
    };
  }
}
