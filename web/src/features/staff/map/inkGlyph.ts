import { contrast, mix } from "@/seatmap/colour";
import { disc, drawMark, fill, type Glyph, halfDisc, stroke } from "@/seatmap/glyphs";
import type { Theme } from "@/seatmap/theme";
import type { Ink } from "./paint";

const OUTLINES = {
  square: "M-.84 -.84H.84V.84H-.84Z",
  diamond: "M0 -1.12 1.12 0 0 1.12 -1.12 0Z",
  hexagon: "M0 -1.04 .9 -.52V.52L0 1.04 -.9 .52V-.52Z",
  triangle: "M0 -1.08 1.04 .76H-1.04Z",
};

const MARKS = { check: "M-.44 .04 -.13 .35 .46 -.31", bar: "M-.42 0H.42", plus: "M-.42 0H.42M0 -.42V.42" };
/** A selected seat shrinks to this, to make room for its frame. */
const INSIDE_FRAME = 0.68;
/** With lines this thick a seat is a few pixels, and its ink could not be made out in a frame. */
const SPECK = 0.24;

export function colourOf({ colour }: Ink, theme: Theme): string {
  return colour.startsWith("--") ? theme.token(colour) || theme.ink : colour;
}

/** How an ink is drawn, on the map and in its legend. */
export function inkGlyph(ink: Ink, theme: Theme, selected = false): Glyph {
  const colour = colourOf(ink, theme);
  const onColour = contrast(colour, theme.raised) > contrast(colour, theme.ink) ? theme.raised : theme.ink;
  const lettering = ink.shape === "ring" ? theme.ink : onColour;
  const numbered = !selected && !ink.mark && !["dot", "cross", "half"].includes(ink.shape);

  function draw(context: CanvasRenderingContext2D, hairline: number) {
    if (selected) {
      // A frame of ink, since any colour or round shape may mean something else on the map.
      fill(context, new Path2D("M-1.15 -1.15H1.15V1.15H-1.15Z"), theme.ink);
      if (hairline > SPECK) return;
      fill(context, disc(0, 0, 0.88), theme.raised);
      context.scale(INSIDE_FRAME, INSIDE_FRAME);
    }
    drawShape(context, ink, colour, hairline, theme);
    if (ink.mark === "wheelchair" || ink.mark === "companion") drawMark(context, ink.mark, lettering);
    else if (ink.mark) stroke(context, new Path2D(MARKS[ink.mark]), lettering, 0.24);
  }
  return { kind: "drawn", draw, lettering: numbered ? lettering : undefined };
}

function drawShape(context: CanvasRenderingContext2D, ink: Ink, colour: string, line: number, theme: Theme) {
  const { shape } = ink;
  if (shape === "dot") return fill(context, disc(0, 0, 0.45), colour);
  if (shape === "ring") return stroke(context, disc(0, 0, 0.84), colour, Math.max(line, 0.2));
  if (shape === "cross") {
    return stroke(context, new Path2D("M-.55 -.55 .55 .55M.55 -.55 -.55 .55"), colour, Math.max(line, 0.24));
  }
  const body = shape === "disc" || shape === "half" ? disc(0, 0, 1 - line / 2) : new Path2D(OUTLINES[shape]);
  fill(context, body, colour);
  if (shape === "half") fill(context, halfDisc(1 - line / 2), theme.raised);
  // Towards the ink, so that the outline stands out from the floor in the dark mode too.
  stroke(context, body, theme.forced ? theme.ink : mix(colour, theme.ink, 0.3), line);
}
