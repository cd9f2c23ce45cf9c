import type { SeatsFrame } from "@/api/socket";

export const FREE = 0;
export const HELD = 1;
export const SOLD = 2;
export const BLOCKED = 3;

export type SeatState = typeof FREE | typeof HELD | typeof SOLD | typeof BLOCKED;

/** The states' names, by their number on the wire. */
export const STATE_NAMES = ["free", "held", "sold", "blocked"] as const;

export type SeatCounts = Readonly<Record<(typeof STATE_NAMES)[number], number>>;

export interface SeatChange {
  /** Seats whose state differs from before. Empty at the first load, when all are new. */
  changed: readonly number[];
  /** Those of them that were free and are now held or sold. */
  taken: readonly number[];
}

/** The live state of every seat of one performance. It lives outside React, so a change renders nothing. */
export class SeatStates {
  /** False until the first full state has come; until then every seat reads as blocked. */
  loaded = false;
  /** A new object after each change, so it serves as a snapshot for useSyncExternalStore. */
  counts: SeatCounts;

  private readonly states: Uint8Array;
  private readonly listeners = new Set<(change: SeatChange) => void>();

  constructor(readonly seatCount: number) {
    this.states = new Uint8Array(seatCount).fill(BLOCKED);
    this.counts = { free: 0, held: 0, sold: 0, blocked: seatCount };
  }

  get(seat: number): SeatState {
    return (this.states[seat] ?? BLOCKED) as SeatState;
  }

  /** How many of `count` places from `first` on are free. */
  countFree(first: number, count: number): number {
    let free = 0;
    for (let place = first; place < first + count; place++) if (this.states[place] === FREE) free++;
    return free;
  }

  allBlocked(first: number, count: number): boolean {
    return this.states.subarray(first, first + count).every((state) => state === BLOCKED);
  }

  readonly subscribe = (listener: (change: SeatChange) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Takes a full state: base64, two bits a seat. Throws, changing nothing, if it is not of this hall. */
  replace(packed: string): void {
    const bytes = atob(packed);
    const expected = Math.ceil(this.seatCount / 4);
    if (bytes.length !== expected) {
      throw new RangeError(`${this.seatCount} seats need ${expected} bytes of state, not ${bytes.length}`);
    }
    this.setAll((seat) => ((bytes.charCodeAt(seat >> 2) >> (2 * (seat & 3))) & 3) as SeatState);
  }

  setAll(stateOf: (seat: number) => SeatState): void {
    this.update((set) => {
      for (let seat = 0; seat < this.seatCount; seat++) set(seat, stateOf(seat));
      this.loaded = true;
    });
  }

  /** Takes the lists of a `seats` frame. Indexes outside the hall are ignored. */
  apply(lists: Omit<SeatsFrame, "seq">): void {
    this.update((set) => {
      for (const state of [FREE, HELD, SOLD, BLOCKED] as const) {
        for (const seat of lists[STATE_NAMES[state]] ?? []) set(seat, state);
      }
    });
  }

  private update(write: (set: (seat: number, state: SeatState) => void) => void): void {
    const wasLoaded = this.loaded;
    const counts = { ...this.counts };
    const changed: number[] = [];
    const taken: number[] = [];
    write((seat, state) => {
      const before = this.states[seat] as SeatState | undefined;
      if (before === undefined || before === state) return;
      this.states[seat] = state;
      counts[STATE_NAMES[before]]--;
      counts[STATE_NAMES[state]]++;
      if (!wasLoaded) return;
      changed.push(seat);
      if (before === FREE && state !== BLOCKED) taken.push(seat);
    });
    if (wasLoaded && changed.length === 0) return;
    this.counts = counts;
    for (const listener of this.listeners) listener({ changed, taken });
  }
}
