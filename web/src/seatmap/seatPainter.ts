import { clamp } from "./camera";
import { GLYPH_REACH } from "./glyphs";
import type { SeatIndex } from "./seatIndex";
import type { Look, SeatLooks } from "./seatLooks";
import { GRID, type Stamper, stamperFor } from "./sprites";
import type { Surface } from "./surface";
import type { Theme } from "./theme";

/** The radius, in CSS pixels, from which a seat can hold a readable number. */
const NUMBERS_FROM = 8.5;
const SWELLING = 0.2;

/** The colour of a seat's number, if it shows one. */
function letteringOf(look: Look | undefined, theme: Theme): string | undefined {
  if (look?.glyph.kind === "drawn") return look.glyph.lettering;
  if (look?.glyph.kind !== "free" || look.glyph.mark || look.fade.size < 1) return undefined;
  return look.fade.opacity < 1 ? theme.ink : look.glyph.colour.lettering;
}

/** Paints the seats that are in view, over the whole canvas. */
export class SeatPainter {
  private stamper?: Stamper;

  constructor(
    private readonly index: SeatIndex,
    private readonly looks: Pick<SeatLooks, "all" | "current">,
  ) {}

  paint({ context, ratio, camera, theme }: Surface): void {
    const { x, y, radius, typicalRadius, largestRadius } = this.index;
    const { current } = this.looks;
    const [scale, left, top] = [camera.scale * ratio, camera.x * ratio, camera.y * ratio];
    // Seats of a pixel or two swell until they merge: the gaps between them would only shimmer.
    const swollen = scale * (1 + SWELLING * clamp(2 - typicalRadius * scale, 0, 1));
    const reach = largestRadius * swollen * GLYPH_REACH;
    const [right, bottom] = [context.canvas.width + reach, context.canvas.height + reach];
    const typical = typicalRadius * camera.scale;
    const numberSize = typical < NUMBERS_FROM ? 0 : Math.min(typical, 5 + typical * 0.5) * ratio;

    this.stamper ??= stamperFor(this.looks.all, theme);
    const { stamper } = this;
    stamper.begin(context);
    let drawnRadius = -1;
    // Looking at every seat is quicker than having the spatial index list thousands of them.
    for (let seat = 0; seat < x.length; seat++) {
      const atX = (x[seat] as number) * scale + left;
      const atY = (y[seat] as number) * scale + top;
      if (atX < -reach || atX > right || atY < -reach || atY > bottom) continue;
      if (radius[seat] !== drawnRadius) {
        drawnRadius = radius[seat] as number;
        stamper.setRadius(drawnRadius * swollen);
      }
      stamper.seat(current[seat] as number, (atX * GRID) | 0, (atY * GRID) | 0);
      if (numberSize === 0) continue;
      const colour = letteringOf(this.looks.all[current[seat] as number], theme);
      if (colour) stamper.label(this.index.plan.seats[seat]?.label ?? "", atX, atY, numberSize, colour);
    }
    stamper.end(context);
  }

  /** Forgets the sprites, which hold the colours and fonts that they were drawn with. */
  release(): void {
    this.stamper = undefined;
  }
}
