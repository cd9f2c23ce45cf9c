import type { Box, Plan, Shape } from "@/api/plan";
import { overlaps, toScreen, visibleBox } from "./camera";
import { mix, toned } from "./colour";
import { numbersIn } from "./outline";
import { planText } from "./planText";
import type { Surface } from "./surface";
import type { Theme } from "./theme";

type Lettering = NonNullable<Shape["text"]>;

interface Piece {
  title: boolean;
  shape: Shape;
  box: Box;
  path?: Path2D;
  fill?: string;
  stroke?: string;
}

/** In CSS pixels. Smaller lettering is only a smudge. */
const [SMALLEST_NAME, SMALLEST_TEXT] = [5.5, 6.5];
const NAME_GROWTH = 1.6;
/** Line widths in CSS pixels, where the plan's own would be too thin or too thick at this zoom. */
const LINES = { wall: [1.25, 5], stage: [1, 2], floor: [0.75, 1.25], other: [0.6, 2] } as const;

/** Paints a plan's decoration: what has a role in our colours and fonts, the rest toned to the paper. */
export class HallPainter {
  private pieces: Piece[] = [];
  private theme?: Theme;
  private readonly sectionNames: ReadonlySet<string>;

  constructor(private readonly plan: Plan) {
    this.sectionNames = new Set(plan.sections.map(({ name }) => name));
  }

  /** `tagged` leaves out the sections' names, which then stand on tags. */
  paint(surface: Surface, language: string, tagged: boolean): void {
    if (this.theme !== surface.theme) {
      this.theme = surface.theme;
      this.pieces = this.plan.decoration.map((shape) => prepare(shape, surface.theme));
    }
    const view = visibleBox(surface.camera, surface.frame);
    surface.context.lineJoin = "round";
    // Most of a large hall's pieces are row labels, which a distant view can pass over at once.
    const smallest = SMALLEST_NAME / NAME_GROWTH / surface.camera.scale;
    let font = "";
    for (const piece of this.pieces) {
      if (!overlaps(piece.box, view)) continue;
      if (piece.path) paintPath(surface, piece, piece.path);
      const { text } = piece.shape;
      if (!text || text.size < smallest || (tagged && this.sectionNames.has(text.content))) continue;
      font = paintText(surface, piece, text, planText(this.plan, language, text.content), font);
    }
  }
}

function prepare(shape: Shape, theme: Theme): Piece {
  return {
    shape,
    title: shape.role === "sectionName" || shape.role === "stage",
    box: boxOf(shape),
    path: shape.path ? new Path2D(shape.path) : undefined,
    ...(shape.text ? { fill: textColour(shape, theme) } : pathColours(shape, theme)),
  };
}

function textColour({ role, fill }: Shape, theme: Theme): string {
  if (role === "sectionName" || role === "stage") return theme.ink;
  return !role && fill && !theme.forced ? toned(fill, theme.inkSoft, theme.paper) : theme.inkSoft;
}

function pathColours({ role, fill, stroke, path }: Shape, theme: Theme): Pick<Piece, "fill" | "stroke"> {
  const closed = path?.includes("Z");
  // In forced colours the hall is a line drawing, so that nothing lessens the contrast of what lies on it.
  if (theme.forced) return { stroke: role === "wall" || role === "stage" ? theme.ink : theme.rule };
  switch (role) {
    case "stage":
      return { fill: closed ? mix(theme.sunk, theme.rule, 0.65) : undefined, stroke: theme.ruleStrong };
    case "floor":
      return { fill: closed ? theme.raised : undefined, stroke: theme.rule };
    case "wall":
      return { fill: fill && theme.sunk, stroke: theme.inkSoft };
    case "detail":
      return { fill: fill && theme.rule, stroke: stroke && mix(theme.ruleStrong, theme.rule, 0.35) };
    case "sectionName":
    case "rowLabel":
      return { fill: theme.inkSoft };
    default:
      return {
        fill: fill && toned(fill, theme.inkSoft, theme.paper),
        stroke: stroke && toned(stroke, theme.inkSoft, theme.paper),
      };
  }
}

function paintPath({ context, ratio, camera }: Surface, { shape, fill, stroke }: Piece, path: Path2D): void {
  const scale = camera.scale * ratio;
  context.setTransform(scale, 0, 0, scale, camera.x * ratio, camera.y * ratio);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (!stroke) return;
  const { role } = shape;
  const [thinnest, thickest] =
    LINES[role === "wall" || role === "stage" || role === "floor" ? role : "other"];
  const drawn = Math.max((shape.strokeWidth ?? 0) * camera.scale, thinnest);
  const width = (role ? Math.min(drawn, thickest) : drawn) / camera.scale;
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.setLineDash(shape.dashed ? [width * 5, width * 4] : []);
  context.stroke(path);
}

/** Returns the font that the context is left with, since setting one costs more than the drawing. */
function paintText(surface: Surface, piece: Piece, text: Lettering, content: string, font: string): string {
  const { context, ratio, camera, theme } = surface;
  const natural = text.size * camera.scale;
  // Names grow a little in an overview, where they are what one finds the way by.
  const size = piece.title ? Math.max(natural, Math.min(11, natural * NAME_GROWTH)) : natural;
  if (size < (piece.title ? SMALLEST_NAME : SMALLEST_TEXT)) return font;
  // Few sizes, so that the browser's glyph cache is of use while zooming.
  const step = Math.ceil((size * ratio) / 16);
  const pixels = Math.round((size * ratio) / step) * step;
  const wanted = piece.title ? `500 ${pixels}px ${theme.serif}` : `450 ${pixels}px ${theme.sans}`;
  if (wanted !== font) context.font = wanted;
  const at = toScreen(camera, text);
  const angle = ((text.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  context.setTransform(cos, sin, -sin, cos, Math.round(at.x * ratio), Math.round(at.y * ratio));
  context.textAlign = text.anchor === "middle" ? "center" : text.anchor;
  context.fillStyle = piece.fill ?? theme.ink;
  // Enlarged lettering keeps its middle, not its baseline.
  context.fillText(content, 0, Math.round((size - natural) * ratio * 0.3));
  return wanted;
}

/** A box that surely holds the shape. Paths have only absolute commands, so their numbers are all points. */
function boxOf({ path, text, strokeWidth = 0 }: Shape): Box {
  if (text) {
    const reach = text.size * (text.content.length + 1) * 2;
    return { x: text.x - reach, y: text.y - reach, width: 2 * reach, height: 2 * reach };
  }
  const numbers = numbersIn(path ?? "");
  const span = (axis: number) => {
    const values = numbers.filter((_, i) => i % 2 === axis);
    const low = values.reduce((a, b) => Math.min(a, b), Infinity) - strokeWidth;
    return [low, values.reduce((a, b) => Math.max(a, b), -Infinity) + strokeWidth - low] as const;
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}
