import { bandColour } from "@/seatmap/bandColours";

/** The filled shapes, which `seriesInk` deals out in turn. */
const SOLIDS = ["disc", "square", "diamond", "hexagon", "triangle", "half"] as const;

export type Shape = (typeof SOLIDS)[number] | "ring" | "dot" | "cross";

/** One way that a seat can look. Give each its own shape or mark, so that none is told by colour alone. */
export interface Ink {
  label: string;
  /** #rrggbb, or the name of a token such as `--red` whose value is that. */
  colour: string;
  shape: Shape;
  mark?: "check" | "bar" | "plus" | "wheelchair" | "companion";
}

export interface Repaint {
  /** The places whose ink has changed; undefined when any may have. */
  changed?: readonly number[];
  pulse: boolean;
}

/** The ink of one among `count` bands, price types or the like, in the colours of the buyer's map. */
export function seriesInk(position: number, count: number, label: string): Ink {
  const shape = SOLIDS[position % SOLIDS.length] ?? "disc";
  const mark = ([undefined, "bar", "plus"] as const)[Math.floor(position / SOLIDS.length) % 3];
  return { label, colour: bandColour(position, count).fill, shape, mark };
}

/** The ink of every place in a hall. It lives outside React, so a change renders nothing. */
export class SeatPaint {
  /** By place, an index into the palette. Write through `update` and `fill`. */
  readonly values: Uint8Array;
  /** Goes up with each change, so it serves as a snapshot for useSyncExternalStore. */
  version = 0;

  private readonly listeners = new Set<(repaint: Repaint) => void>();

  /** The palette holds at most 256 inks, and every place starts with the first. */
  constructor(
    placeCount: number,
    public palette: readonly Ink[],
  ) {
    this.values = new Uint8Array(placeCount);
  }

  readonly subscribe = (listener: (repaint: Repaint) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  inkOf(place: number): Ink | undefined {
    return this.palette[this.values[place] ?? -1];
  }

  /** Changes some places. With `pulse`, each that did change pulses once. */
  update(write: (set: (place: number, ink: number) => void) => void, { pulse = false } = {}): void {
    const changed: number[] = [];
    write((place, ink) => {
      if (place < 0 || place >= this.values.length || this.values[place] === ink) return;
      this.values[place] = ink;
      changed.push(place);
    });
    if (changed.length > 0) this.tell({ changed, pulse });
  }

  /** Paints every place anew, perhaps from a new palette. */
  fill(inkOf: (place: number) => number, palette = this.palette): void {
    this.palette = palette;
    for (let place = 0; place < this.values.length; place++) this.values[place] = inkOf(place);
    this.tell({ pulse: false });
  }

  /** By ink, how many of `count` places from `first` on have it. */
  counts(first = 0, count = this.values.length): number[] {
    const counts = this.palette.map(() => 0);
    for (const ink of this.values.subarray(first, first + count)) counts[ink] = (counts[ink] ?? 0) + 1;
    return counts;
  }

  private tell(repaint: Repaint): void {
    this.version++;
    for (const listener of this.listeners) listener(repaint);
  }
}
