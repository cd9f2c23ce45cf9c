import { contrast, mix } from "./colour";

export interface BandColour {
  fill: string;
  /** Carries the 3:1 against the floor where the fill is too light to. */
  outline: string;
  /** For the seat's number or mark. */
  lettering: string;
}

// Each step is clearly lighter than the last, so the order survives every kind of colour blindness.
const RAMP = ["#473978", "#356aa8", "#45a2a1", "#8fba7c", "#ebbf55", "#f7e0a8"] as const;
/** The stretch of the ramp that one, two… bands use: few bands need neither of its extremes. */
const STRETCH = [
  [1, 1],
  [1, 4],
  [1, 4],
  [1, 4],
  [0, 4],
] as const;
const DARK = "#14110d";
const LIGHT = "#ffffff";
/** As dark as any floor that the map draws under a seat. */
const FLOOR = "#e6dfd0";

/** The colours of band `band` among `count`, where 0 is the best. */
export function bandColour(band: number, count: number): BandColour {
  const [first, last] = STRETCH[count - 1] ?? [0, RAMP.length - 1];
  const position = first + ((last - first) * band) / Math.max(1, count - 1);
  const step = Math.floor(position);
  const below = RAMP[step] ?? RAMP[0];
  const fill = mix(below, RAMP[step + 1] ?? below, position - step);

  let shade = 0.15;
  while (contrast(mix(fill, DARK, shade), FLOOR) < 3) shade += 0.05;
  const lettering = contrast(fill, LIGHT) > contrast(fill, DARK) ? LIGHT : DARK;
  return { fill, outline: mix(fill, DARK, shade), lettering };
}
