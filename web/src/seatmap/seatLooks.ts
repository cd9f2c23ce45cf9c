import type { Area } from "@/api/plan";
import { type AreaCounts, areaCounts, areaOf } from "./areas";
import { bandColour } from "./bandColours";
import { type Glyph, MARKS, markOf } from "./glyphs";
import type { SeatIndex } from "./seatIndex";
import { BLOCKED, FREE, HELD, type SeatStates } from "./seatStates";

export interface Seating {
  states: SeatStates;
  mine: ReadonlySet<number>;
  leaving: ReadonlySet<number>;
  bandPrices: readonly (number | null)[];
}

/** How far a place recedes: not at all, outside the view that was asked for, or filtered out. */
export const FADES = [
  { opacity: 1, size: 1 },
  { opacity: 0.5, size: 1 },
  { opacity: 0.26, size: 0.72 },
] as const;

export type Fade = (typeof FADES)[number];

export interface Look {
  glyph: Glyph;
  fade: Fade;
}

export interface AreaLook extends AreaCounts {
  kind: "unknown" | "blocked" | "full" | "free";
  fade: Fade;
}

// Glyphs 1 to 3 are the states of the same numbers.
const PLAIN: Glyph[] = [
  { kind: "unknown" },
  { kind: "held" },
  { kind: "sold" },
  { kind: "blocked" },
  { kind: "mine" },
];
const UNKNOWN = 0;
const MINE = 4;
const VARIANTS = [undefined, ...MARKS];
const OUTSIDE = 1;
const DIMMED = 2;

/** Keeps each seat's look: a small number that stands for a glyph and a fade, and keys its sprites. */
export class SeatLooks {
  readonly all: readonly Look[];
  /** By seat, an index into `all`. */
  readonly current: Uint32Array;

  private readonly whenFree: Uint32Array;
  private readonly fades: Uint8Array;
  private seating?: Seating;
  private dimmed?: (place: number) => boolean;
  private sections?: ReadonlySet<number>;

  constructor(private readonly index: SeatIndex) {
    const { bands, seats } = index.plan;
    const free = bands.flatMap((_, band) => {
      const colour = bandColour(band, bands.length);
      return VARIANTS.map((mark): Glyph => ({ kind: "free", colour, mark }));
    });
    this.all = [...PLAIN, ...free].flatMap((glyph) => FADES.map((fade) => ({ glyph, fade })));
    this.current = new Uint32Array(seats.length);
    this.fades = new Uint8Array(seats.length);
    // An "unavailable" seat has no look of its own: a performance may open it, and its state says so.
    this.whenFree = Uint32Array.from(
      seats,
      (seat) => PLAIN.length + seat.band * VARIANTS.length + VARIANTS.indexOf(markOf(seat)),
    );
  }

  get mine(): ReadonlySet<number> {
    return this.seating?.mine ?? new Set();
  }

  setSeating(seating: Seating): void {
    const before = this.seating;
    this.seating = seating;
    const tapped = before?.states === seating.states && before.bandPrices === seating.bandPrices;
    if (tapped) this.refresh([...before.mine, ...before.leaving, ...seating.mine, ...seating.leaving]);
    else this.refresh();
  }

  /** `sections` are those of the view that was asked for, if any was. */
  setEmphasis(dimmed: ((place: number) => boolean) | undefined, sections?: ReadonlySet<number>): void {
    this.dimmed = dimmed;
    this.sections = sections;
    for (let seat = 0; seat < this.fades.length; seat++) this.fades[seat] = this.fadeOf(seat);
    this.refresh();
  }

  /** Works out the looks of some places again, or of all. */
  refresh(places: Iterable<number> = this.current.keys()): void {
    for (const seat of places) {
      if (seat >= this.current.length) continue;
      const glyph = this.glyphOf(seat);
      this.current[seat] = glyph * FADES.length + (glyph === MINE ? 0 : (this.fades[seat] ?? 0));
    }
  }

  of(seat: number): Look | undefined {
    return this.all[this.current[seat] ?? -1];
  }

  ofArea(area: Area): AreaLook {
    const fade = FADES[this.fadeOf(area.first)];
    if (!this.seating?.states.loaded) return { kind: "unknown", free: 0, mine: 0, fade };
    const { states, mine, leaving, bandPrices } = this.seating;
    const counts = areaCounts(area, states, mine, leaving);
    const closed = typeof bandPrices[area.band] !== "number" || states.allBlocked(area.first, area.capacity);
    return { ...counts, fade, kind: closed ? "blocked" : counts.free > 0 ? "free" : "full" };
  }

  /** Free, and not filtered out. */
  isOnOffer(stop: number): boolean {
    const area = areaOf(this.index.plan, stop);
    const kind = area ? this.ofArea(area).kind : this.of(stop)?.glyph.kind;
    return kind === "free" && this.fadeOf(stop) !== DIMMED;
  }

  isInView(place: number): boolean {
    return this.sections?.has(this.index.sectionOf(place)) ?? true;
  }

  private fadeOf(place: number) {
    if (this.dimmed?.(place)) return DIMMED;
    return this.isInView(place) ? 0 : OUTSIDE;
  }

  private glyphOf(seat: number): number {
    if (!this.seating) return UNKNOWN;
    const { states, mine, leaving, bandPrices } = this.seating;
    if (mine.has(seat)) return MINE;
    if (!states.loaded) return UNKNOWN;
    if (typeof bandPrices[this.index.bandOf(seat)] !== "number") return BLOCKED;
    const state = states.get(seat);
    const free = state === FREE || (state === HELD && leaving.has(seat));
    return free ? (this.whenFree[seat] ?? UNKNOWN) : state;
  }
}
