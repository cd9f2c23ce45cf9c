type Channels = [red: number, green: number, blue: number];

function channels(hex: string): Channels {
  // The CSS minifier shortens a token such as #ffffff to #fff.
  const full = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const at = (start: number) => Number.parseInt(full.slice(start, start + 2), 16);
  return [at(1), at(3), at(5)];
}

function toHex(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** A computed `rgb()` or `rgba()` colour as #rrggbb, without its opacity. */
export function fromRgb(colour: string): string {
  return toHex((colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number));
}

/** The #rrggbb colour `share` of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return toHex(channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * share));
}

/** WCAG's relative luminance. */
export function luminance(hex: string): number {
  const [red, green, blue] = channels(hex).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  ) as Channels;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Someone else's colour as if printed with our ink on our paper: as light, with a trace of its hue. */
export function toned(colour: string, ink: string, paper: string): string {
  const [red, green, blue] = channels(colour);
  const grey = mix(ink, paper, (0.3 * red + 0.59 * green + 0.11 * blue) / 255);
  // Red is kept for the buyer's own seats.
  const reddish = red > 1.4 * Math.max(green, blue);
  return mix(grey, colour, reddish ? 0 : 0.2) + colour.slice(7);
}
