import type { Seat } from "@/api/plan";
import type { BandColour } from "./bandColours";
import { mix } from "./colour";
import type { Theme } from "./theme";

export const MARKS = ["wheelchair", "companion", "restrictedView", "information"] as const;

export type Mark = (typeof MARKS)[number];

/** How a seat looks. The map and its legend both draw from this. */
export type Glyph =
  | { kind: "free"; colour: BandColour; mark?: Mark }
  /** An area in the legend. Without a colour it is full. */
  | { kind: "area"; colour?: BandColour }
  /** Drawn by another map's own code, with a radius of 1. Without `lettering` it shows no number. */
  | { kind: "drawn"; draw(context: Context, hairline: number): void; lettering?: string }
  | { kind: "mine" | "held" | "sold" | "blocked" | "unknown" };

/** No glyph reaches further from its centre than this many radii. */
export const GLYPH_REACH = 1.25;

type Context = CanvasRenderingContext2D;

export function markOf(seat: Seat): Mark | undefined {
  return MARKS.find((mark) => mark === seat.type);
}

/** An area is a wash of its band's colour, light enough to read on; with no places to sell it has none. */
export function areaColours(colour: BandColour | undefined, theme: Theme): { fill: string; outline: string } {
  if (!colour) return { fill: theme.sunk, outline: theme.ruleStrong };
  if (theme.forced) return { fill: mix(colour.fill, theme.raised, 0.75), outline: theme.ink };
  return { fill: mix(colour.fill, theme.raised, 0.5), outline: colour.outline };
}

/** Draws a glyph about a point, with a radius in the canvas's present units. */
export function drawGlyph(
  context: Context,
  glyph: Glyph,
  x: number,
  y: number,
  radius: number,
  theme: Theme,
) {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.lineCap = "round";
  context.lineJoin = "round";
  // From here on the radius is 1. Lines thin out as seats grow, but never vanish as they shrink.
  const hairline = Math.min(0.3, Math.max(0.08, 1 / radius));
  switch (glyph.kind) {
    case "free":
      drawFree(context, glyph.colour, glyph.mark, hairline, theme);
      break;
    case "area": {
      const colours = areaColours(glyph.colour, theme);
      const body = new Path2D("M-1.15 -.8H1.15V.8H-1.15Z");
      fill(context, body, colours.fill);
      const hatch = "M-1.15 .2 -.15 -.8M-.9 .8 .7 -.8M-.05 .8 1.15 -.4";
      if (!glyph.colour) stroke(context, new Path2D(hatch), theme.ruleStrong, hairline * 0.7);
      stroke(context, body, colours.outline, hairline);
      break;
    }
    case "drawn":
      glyph.draw(context, hairline);
      break;
    case "mine":
      fill(context, disc(0, 0, 1.22), theme.raised);
      fill(context, disc(0, 0, 1.1), theme.red);
      stroke(context, new Path2D("M-.48 .04 -.14 .38 .5 -.34"), theme.raised, 0.24);
      break;
    case "held":
      stroke(context, disc(0, 0, 0.6), theme.ruleStrong, Math.max(hairline, 0.11));
      break;
    case "sold":
      fill(context, disc(0, 0, 0.42), mix(theme.ruleStrong, theme.rule, 0.55));
      break;
    case "blocked":
      stroke(context, new Path2D("M-.36 -.36 .36 .36M.36 -.36 -.36 .36"), theme.ruleStrong, hairline);
      break;
    case "unknown":
      fill(context, disc(0, 0, 1), mix(theme.rule, theme.paper, 0.3));
      break;
  }
  context.restore();
}

function drawFree(context: Context, colour: BandColour, mark: Mark | undefined, line: number, theme: Theme) {
  const edge = 1 - line / 2;
  let body = disc(0, 0, edge);
  // Square places stand out even when they are too small for their pictures.
  if (mark === "wheelchair" || mark === "companion") {
    body = new Path2D();
    body.roundRect(-edge, -edge, 2 * edge, 2 * edge, 0.28);
  }
  fill(context, body, colour.fill);

  const { lettering } = colour;
  const outline = theme.forced ? theme.ink : colour.outline;
  if (mark === "restrictedView") {
    const half = halfDisc(edge);
    fill(context, half, theme.raised);
    stroke(context, half, outline, line);
  } else if (mark) drawMark(context, mark, lettering);
  stroke(context, body, outline, line);
}

/** The picture on a seat of a special type. */
export function drawMark(context: Context, mark: Exclude<Mark, "restrictedView">, lettering: string) {
  if (mark === "wheelchair") {
    fill(context, disc(-0.14, -0.55, 0.15), lettering);
    const figure = "M-.14 -.3V.14H.3L.5 .56M-.14 -.14H.24M-.36 -.06A.39 .39 0 1 0 .2 .44";
    stroke(context, new Path2D(figure), lettering, 0.14);
  } else if (mark === "companion") {
    fill(context, disc(0, -0.3, 0.25), lettering);
    fill(context, new Path2D("M-.48 .56V.5A.48 .44 0 0 1 .48 .5V.56Z"), lettering);
  } else {
    fill(context, disc(0, -0.44, 0.15), lettering);
    stroke(context, new Path2D("M0 -.06V.48"), lettering, 0.24);
  }
}

export function halfDisc(radius: number): Path2D {
  const half = new Path2D();
  half.arc(0, 0, radius, -Math.PI / 4, (3 * Math.PI) / 4);
  half.closePath();
  return half;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(context: Context, path: Path2D, colour: string) {
  context.fillStyle = colour;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, colour: string, width: number) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}
