import { drawGlyph, GLYPH_REACH } from "./glyphs";
import { cut, Raster, type Sprite } from "./raster";
import type { Look } from "./seatLooks";
import type { Theme } from "./theme";

/** Puts seats and their numbers on a canvas, between `begin` and `end`. Lengths are in device pixels. */
export interface Stamper {
  begin(context: CanvasRenderingContext2D): void;
  /** For the seats that follow. Most seats of a hall are of one size. */
  setRadius(radius: number): void;
  /** The centre is in whole steps of `GRID`: passing fractions would allocate, for every seat. */
  seat(look: number, x: number, y: number): void;
  /** Centred on the point, and no larger than `size`. */
  label(text: string, x: number, y: number, size: number, colour: string): void;
  end(context: CanvasRenderingContext2D): void;
}

const GRID_BITS = 3;
/** Steps to a pixel. */
export const GRID = 1 << GRID_BITS;
/** Bounds the memory, in pixels, that zooming leaves behind. */
const PIXEL_BUDGET = 3_000_000;
/** What keeping a sprite costs besides its pixels. */
const SPRITE_OVERHEAD = 64;
const SPECKS_BELOW = 3;
const NUMBER = /^\d+$/;

/** One size of seat. `steps` places within a pixel, each way, keep a curved row of small seats smooth. */
interface Size {
  radius: number;
  steps: number;
  byLook: Sprite[][];
}

interface Letter {
  sprite: Sprite;
  advance: number;
}

/** A long label is set smaller, to stay on its seat. Sizes are whole, so that few are ever drawn. */
function labelSize(text: string, size: number): number {
  return Math.round(size * Math.min(1, 2.6 / text.length));
}

export function stamperFor(looks: readonly Look[], theme: Theme): Stamper {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return pen && readsBack(pen) ? new Sprites(pen, looks, theme) : new Strokes(looks, theme);
}

/** A browser that resists fingerprinting answers a read of a canvas with noise or plain white. */
function readsBack(pen: CanvasRenderingContext2D): boolean {
  pen.fillStyle = "rgb(40 120 200)";
  pen.fillRect(0, 0, 1, 1);
  const { data } = pen.getImageData(0, 0, 2, 1);
  return [40, 120, 200, 255, 0, 0, 0, 0].every((value, i) => Math.abs((data[i] ?? 0) - value) < 8);
}

/** Draws each look and digit once for each size, and from then on copies its pixels. */
class Sprites implements Stamper {
  private readonly sizes = new Map<number, Size>();
  private readonly letters = new Map<string, Map<number, Map<string, Letter>>>();
  private pixels = 0;
  private image = new ImageData(1, 1);
  private raster = new Raster(this.image);
  private size: Size = { radius: 1, steps: 1, byLook: [] };

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly looks: readonly Look[],
    private readonly theme: Theme,
  ) {}

  begin({ canvas }: CanvasRenderingContext2D): void {
    if (this.pixels > PIXEL_BUDGET) {
      this.sizes.clear();
      this.letters.clear();
      this.pixels = 0;
    }
    if (canvas.width === this.image.width && canvas.height === this.image.height) {
      this.raster.clear();
      return;
    }
    this.image = new ImageData(canvas.width, canvas.height);
    this.raster = new Raster(this.image);
  }

  setRadius(radius: number): void {
    this.size = this.sizeOf(radius);
  }

  seat(look: number, x: number, y: number): void {
    const { size } = this;
    const { steps } = size;
    const fineX = (x * steps + GRID / 2) >> GRID_BITS;
    const fineY = (y * steps + GRID / 2) >> GRID_BITS;
    const sprites = size.byLook[look] ?? this.drawLook(size, look);
    const sprite = sprites[(fineY & (steps - 1)) * steps + (fineX & (steps - 1))];
    if (!sprite) return;
    // Steps are 1, 2 or 4, so half of them is their logarithm.
    const shift = steps >> 1;
    if (size.radius < SPECKS_BELOW) this.raster.speck(sprite, fineX >> shift, fineY >> shift);
    else this.raster.stamp(sprite, fineX >> shift, fineY >> shift);
  }

  label(text: string, x: number, y: number, largest: number, colour: string): void {
    const size = labelSize(text, largest);
    const bySize = kept(this.letters, colour, () => new Map<number, Map<string, Letter>>());
    const known = kept(bySize, size, () => new Map<string, Letter>());
    // Digit by digit, since some halls give every seat a number of its own.
    const letters = (NUMBER.test(text) ? text.split("") : [text]).map(
      (piece) => known.get(piece) ?? kept(known, piece, () => this.drawLetter(piece, size, colour)),
    );
    let left = Math.round(x - letters.reduce((sum, { advance }) => sum + advance, 0) / 2);
    for (const { sprite, advance } of letters) {
      this.raster.stamp(sprite, left, Math.round(y + size * 0.36));
      left += Math.round(advance);
    }
  }

  end(context: CanvasRenderingContext2D): void {
    context.putImageData(this.image, 0, 0);
  }

  private sizeOf(exact: number): Size {
    const grain = exact < 2 ? 8 : exact < 6 ? 4 : exact < 16 ? 2 : 1;
    const radius = Math.max(0.5, Math.round(exact * grain) / grain);
    const steps = radius < 3 ? 4 : radius < 9 ? 2 : 1;
    return kept(this.sizes, radius, () => ({ radius, steps, byLook: new Array(this.looks.length) }));
  }

  private drawLook({ radius, steps, byLook }: Size, index: number): Sprite[] {
    const look = this.looks[index];
    if (!look) return [];
    const reach = Math.ceil(radius * GLYPH_REACH + 1) * steps;
    const picture = this.draw(2 * reach, 2 * reach, (pen) => {
      pen.scale(steps, steps);
      drawGlyph(pen, look.glyph, reach / steps, reach / steps, radius * look.fade.size, this.theme);
    });
    byLook[index] = Array.from({ length: steps * steps }, (_, step) => {
      const [originX, originY] = [reach - (step % steps), reach - Math.floor(step / steps)];
      return this.counted(cut(picture, { fineness: steps, originX, originY, opacity: look.fade.opacity }));
    });
    return byLook[index];
  }

  private drawLetter(text: string, size: number, colour: string): Letter {
    this.pen.font = `500 ${size}px ${this.theme.sans}`;
    const advance = this.pen.measureText(text).width;
    const [originX, originY] = [2, Math.ceil(size * 1.2)];
    const picture = this.draw(Math.ceil(advance) + 4, Math.ceil(size * 1.6) + 1, (pen) => {
      pen.font = `500 ${size}px ${this.theme.sans}`;
      pen.fillStyle = colour;
      pen.fillText(text, originX, originY);
    });
    return { advance, sprite: this.counted(cut(picture, { fineness: 1, originX, originY, opacity: 1 })) };
  }

  private draw(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): ImageData {
    const { pen } = this;
    if (pen.canvas.width < width) pen.canvas.width = width;
    if (pen.canvas.height < height) pen.canvas.height = height;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    paint(pen);
    return pen.getImageData(0, 0, width, height);
  }

  private counted(sprite: Sprite): Sprite {
    this.pixels += sprite.pixels.length + SPRITE_OVERHEAD;
    return sprite;
  }
}

/** Draws every seat afresh: slow in a large hall, but it never reads a canvas. */
class Strokes implements Stamper {
  private context?: CanvasRenderingContext2D;
  private radius = 1;

  constructor(
    private readonly looks: readonly Look[],
    private readonly theme: Theme,
  ) {}

  begin(context: CanvasRenderingContext2D): void {
    this.context = context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.textAlign = "center";
  }

  setRadius(radius: number): void {
    this.radius = radius;
  }

  seat(index: number, x: number, y: number): void {
    const look = this.looks[index];
    if (!this.context || !look) return;
    this.context.globalAlpha = look.fade.opacity;
    drawGlyph(this.context, look.glyph, x / GRID, y / GRID, this.radius * look.fade.size, this.theme);
    this.context.globalAlpha = 1;
  }

  label(text: string, x: number, y: number, largest: number, colour: string): void {
    if (!this.context) return;
    const size = labelSize(text, largest);
    this.context.font = `500 ${size}px ${this.theme.sans}`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.36);
  }

  end(): void {
    this.context = undefined;
  }
}

function kept<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
