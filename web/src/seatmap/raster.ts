/** A small picture. Pixels are as in ImageData, read four bytes at a time: alpha in the top byte. */
export interface Sprite {
  /** From the point where it is stamped to its first pixel. */
  left: number;
  top: number;
  width: number;
  height: number;
  pixels: Int32Array;
}

type Picture = Pick<ImageData, "width" | "height" | "data">;

/**
 * Pixels that sprites are stamped on by plain arithmetic. A canvas call costs microseconds however little
 * it draws, which 60,000 seats cannot afford; here a seat costs only the pixels that it covers.
 */
export class Raster {
  private readonly pixels: Int32Array;
  private readonly width: number;
  private readonly height: number;

  constructor({ width, height, data }: Picture) {
    this.pixels = new Int32Array(data.buffer);
    this.width = width;
    this.height = height;
  }

  clear(): void {
    this.pixels.fill(0);
  }

  /**
   * Adds a sprite of a few pixels that stands beside others rather than on them. Their shares of a pixel
   * add up, and the larger gives it its colour. That is quicker than blending, and leaves no seams.
   */
  speck(sprite: Sprite, x: number, y: number): void {
    const { pixels, width, height } = this;
    const left = x + sprite.left;
    const top = y + sprite.top;
    if (left < 0 || top < 0 || left + sprite.width > width || top + sprite.height > height) {
      this.stamp(sprite, x, y);
      return;
    }
    const source = sprite.pixels;
    const skip = width - sprite.width;
    for (let from = 0, to = top * width + left; from < source.length; to += skip) {
      for (const end = from + sprite.width; from < end; from++, to++) {
        const above = source[from] as number;
        const below = pixels[to] as number;
        // Masks instead of branches, which the processor could not predict here.
        const weaker = ((above >>> 24) - (below >>> 24)) >> 31;
        const sum = (above >>> 24) + (below >>> 24);
        pixels[to] = ((sum | -(sum >> 8)) << 24) | (((below & weaker) | (above & ~weaker)) & 0xffffff);
      }
    }
  }

  /** Lays a sprite over what is there, at whole pixels. */
  stamp(sprite: Sprite, x: number, y: number): void {
    const { pixels, width, height } = this;
    const source = sprite.pixels;
    const left = x + sprite.left;
    const top = y + sprite.top;
    const firstColumn = Math.max(0, -left);
    const columns = Math.min(sprite.width, width - left) - firstColumn;
    const lastLine = Math.min(sprite.height, height - top);
    for (let line = Math.max(0, -top); line < lastLine; line++) {
      let from = line * sprite.width + firstColumn;
      let to = (top + line) * width + left + firstColumn;
      for (const end = from + columns; from < end; from++, to++) {
        const above = source[from] as number;
        if (above === 0) continue;
        const below = pixels[to] as number;
        pixels[to] = below === 0 || above >>> 24 === 255 ? above : over(above, below);
      }
    }
  }
}

function over(above: number, below: number): number {
  const cover = above >>> 24;
  const alpha = 255 - (((255 - cover) * (255 - (below >>> 24)) * 257 + 257) >> 16);
  const share = ((cover << 8) / alpha) | 0;
  // Red and blue lie far enough apart to be mixed in one multiplication.
  const redBlue = (Math.imul(above & 0xff00ff, share) + Math.imul(below & 0xff00ff, 256 - share)) >>> 8;
  const green = ((above & 0xff00) * share + (below & 0xff00) * (256 - share)) >> 8;
  return (alpha << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** How to take a sprite from a picture. Lengths are in the picture's pixels. */
export interface Cut {
  /** The picture has this many pixels, each way, to one of the sprite's. */
  fineness: number;
  /** The corner of the pixel that the sprite is stamped on. */
  originX: number;
  originY: number;
  opacity: number;
}

/** Averages a picture down to a sprite, without its empty margins. */
export function cut({ width, height, data }: Picture, { fineness, originX, originY, opacity }: Cut): Sprite {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const column = (x: number) => Math.floor((x - originX) / fineness);
  const line = (y: number) => Math.floor((y - originY) / fineness);
  const box = {
    left: column(left),
    top: line(top),
    width: Math.max(0, column(right) - column(left) + 1),
    height: Math.max(0, line(bottom) - line(top) + 1),
  };
  const pixels = new Int32Array(box.width * box.height);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const fromX = originX + (box.left + (pixel % box.width)) * fineness;
    const fromY = originY + (box.top + Math.floor(pixel / box.width)) * fineness;
    let red = 0;
    let green = 0;
    let blue = 0;
    let cover = 0;
    for (let y = Math.max(0, fromY); y < Math.min(height, fromY + fineness); y++) {
      for (let x = Math.max(0, fromX); x < Math.min(width, fromX + fineness); x++) {
        const at = (y * width + x) * 4;
        const alpha = data[at + 3] as number;
        red += (data[at] as number) * alpha;
        green += (data[at + 1] as number) * alpha;
        blue += (data[at + 2] as number) * alpha;
        cover += alpha;
      }
    }
    const alpha = Math.round((cover * opacity) / (fineness * fineness));
    if (alpha > 0)
      pixels[pixel] = (alpha << 24) | ((blue / cover) << 16) | ((green / cover) << 8) | (red / cover);
  }
  return { left: box.left, top: box.top, width: box.width, height: box.height, pixels };
}
