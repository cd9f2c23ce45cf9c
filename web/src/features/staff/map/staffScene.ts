import type { Area } from "@/api/plan";
import { Easel, type Offering } from "@/seatmap/easel";
import { FADES, type Look } from "@/seatmap/seatLooks";
import { SeatPainter } from "@/seatmap/seatPainter";
import type { Surface } from "@/seatmap/surface";
import { motionIsReduced } from "@/seatmap/viewport";
import { type AreaLabel, paintArea } from "./areaFill";
import { inkGlyph } from "./inkGlyph";
import type { Ink, Repaint, SeatPaint } from "./paint";

/** The staff's map: each seat in its ink, with a frame round those that are selected. */
export class StaffScene extends Easel {
  readonly looks: Offering = {
    mine: new Set(),
    isOnOffer: (stop) => this.selectable(stop),
    isInView: () => true,
  };
  selectable: (place: number) => boolean = () => true;

  /** Each ink has two looks: plain, then selected. */
  private readonly drawn = { all: [] as Look[], current: new Uint32Array(this.index.plan.seats.length) };
  private readonly seats = new SeatPainter(this.index, this.drawn);
  private readonly outlines = this.index.areas.map(({ area }) => new Path2D(area.path));
  private paintOf?: SeatPaint;
  /** The palette that `drawn.all` was made from. */
  private palette?: readonly Ink[];
  private areaLabel?: (area: Area) => AreaLabel;

  setPaint(paint: SeatPaint, selected: ReadonlySet<number>): void {
    this.paintOf = paint;
    this.looks.mine = selected;
    this.repaint({ pulse: false });
  }

  setLanguage(language: string, areaLabel: (area: Area) => AreaLabel): void {
    this.language = language;
    this.areaLabel = areaLabel;
    this.invalidate("hall", "seats");
  }

  mark(place: number | undefined): void {
    this.accents.marked = place;
    this.invalidate("accents");
  }

  repaint({ changed, pulse }: Repaint): void {
    const { current } = this.drawn;
    for (const seat of changed ?? current.keys()) {
      if (seat >= current.length) continue;
      current[seat] = 2 * (this.paintOf?.values[seat] ?? 0) + (this.looks.mine.has(seat) ? 1 : 0);
    }
    if (pulse && changed && !document.hidden && !motionIsReduced())
      this.accents.pulse(changed, performance.now());
    this.invalidate("seats");
  }

  protected paintSeats(surface: Surface): void {
    const palette = this.paintOf?.palette ?? [];
    if (palette !== this.palette) {
      this.palette = palette;
      this.seats.release();
      this.drawn.all = palette.flatMap((ink) =>
        [false, true].map((selected) => ({ glyph: inkGlyph(ink, surface.theme, selected), fade: FADES[0] })),
      );
    }
    this.seats.paint(surface);
  }

  protected paintAreas(surface: Surface): void {
    const { paintOf, areaLabel } = this;
    if (!paintOf || !areaLabel) return;
    this.index.areas.forEach(({ area, room }, i) => {
      const outline = this.outlines[i];
      if (outline) paintArea(surface, { area, room, outline }, paintOf, areaLabel(area));
    });
  }

  protected release(): void {
    this.palette = undefined;
    this.seats.release();
  }
}
