import type { Area, Box } from "@/api/plan";
import { type BandColour, bandColour } from "./bandColours";
import { centreOf, clamp, overlaps, toScreen, visibleBox } from "./camera";
import { mix } from "./colour";
import { areaColours, drawGlyph } from "./glyphs";
import type { SeatIndex } from "./seatIndex";
import type { AreaLook, SeatLooks } from "./seatLooks";
import type { Surface } from "./surface";

/** An area's label in the reader's language. */
export type AreaWords = (area: Area, look: AreaLook) => { name: string; count: string; mine: string };

/** In CSS pixels. */
const HATCH_GAP = 9;
const [SMALLEST_NAME, LARGEST_NAME] = [11, 24];
const [SMALLEST_COUNT, LARGEST_COUNT] = [9, 14];

/** Paints the areas that are sold by the head, each with its name and its counts. */
export class AreaPainter {
  private readonly areas: { area: Area; room: Box; path: Path2D; colour: BandColour }[];
  private readonly pitch: number;

  constructor(
    { areas, plan, pitch }: SeatIndex,
    private readonly looks: SeatLooks,
  ) {
    this.pitch = pitch;
    this.areas = areas.map(({ area, room }) => ({
      area,
      room,
      path: new Path2D(area.path),
      colour: bandColour(area.band, plan.bands.length),
    }));
  }

  /** Call it after the seats: their bitmap replaces what was on the canvas. */
  paint(surface: Surface, words: AreaWords): void {
    const { context, ratio, camera, frame, theme } = surface;
    const view = visibleBox(camera, frame);
    for (const { area, room, path, colour } of this.areas) {
      if (!overlaps(area.bounds, view)) continue;
      const look = this.looks.ofArea(area);
      const { fill, outline } = areaColours(look.kind === "free" ? colour : undefined, theme);
      const scale = camera.scale * ratio;
      context.save();
      context.setTransform(scale, 0, 0, scale, camera.x * ratio, camera.y * ratio);
      context.globalCompositeOperation = "destination-over";
      context.lineJoin = "round";
      context.lineWidth = (look.mine > 0 ? 2.5 : 1.25) / camera.scale;
      context.strokeStyle = look.mine > 0 ? theme.red : mix(theme.paper, outline, look.fade.opacity);
      context.stroke(path);
      if (look.kind === "full" || look.kind === "blocked") hatch(surface, path);
      context.fillStyle = mix(theme.paper, fill, look.fade.opacity);
      context.fill(path, "evenodd");
      context.restore();
      label(surface, room, words(area, look), look, this.pitch * camera.scale);
    }
  }
}

function hatch({ context, ratio, camera, frame, theme }: Surface, path: Path2D): void {
  context.save();
  context.clip(path, "evenodd");
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.beginPath();
  for (let x = (camera.x + camera.y) % HATCH_GAP; x < frame.width + frame.height; x += HATCH_GAP) {
    context.moveTo(x, 0);
    context.lineTo(x - frame.height, frame.height);
  }
  context.strokeStyle = theme.rule;
  context.lineWidth = 1 / ratio;
  context.stroke();
  context.restore();
}

/** As many lines as the room takes: my places matter most, then the count, then the name. */
function label(
  surface: Surface,
  room: Box,
  words: ReturnType<AreaWords>,
  look: AreaLook,
  pitch: number,
): void {
  const { context, ratio, camera, theme, textScale } = surface;
  const [width, height] = [room.width * camera.scale * 0.92, room.height * camera.scale];
  const sized = (text: string, font: string, smallest: number, largest: number, colour: string) => {
    context.font = font.replace("%", "16");
    const fits = Math.min(
      (16 * width) / context.measureText(text).width,
      (height * largest) / (words.mine ? 76 : 50),
    );
    // In step with the hall's own lettering, which is about as tall as seats are far apart.
    const wanted = largest * clamp(pitch / LARGEST_NAME, 0.8, 1) * textScale;
    // Whole sizes, so that the browser's glyph cache is of use while zooming.
    const size = Math.floor(Math.max(smallest, Math.min(wanted, fits)));
    const length = (context.measureText(text).width * size) / 16;
    return { text, font: font.replace("%", `${size}`), size, length, colour };
  };
  context.save();
  const ink = look.fade.size < 1 ? theme.inkSoft : theme.ink;
  const name = sized(words.name, `500 %px ${theme.serif}`, SMALLEST_NAME, LARGEST_NAME, ink);
  const count = sized(words.count, `500 %px ${theme.sans}`, SMALLEST_COUNT, LARGEST_COUNT, ink);
  const mine = sized(words.mine, `600 %px ${theme.sans}`, SMALLEST_COUNT, LARGEST_COUNT, theme.raised);
  const lineHeight = (line: typeof name) => line.size * (line === mine ? 2 : 1.25);

  let used = 0;
  const kept = [mine, count, name].filter((line) => {
    const fits = line.text !== "" && line.length <= width * 1.2 && used + lineHeight(line) <= height;
    if (fits) used += lineHeight(line);
    return fits;
  });
  // A shallow area may still be wide enough for its name beside its count.
  if (kept.includes(count) && !kept.includes(name)) {
    const both = sized(
      `${words.name} · ${words.count}`,
      `500 %px ${theme.sans}`,
      count.size,
      count.size,
      ink,
    );
    if (both.length <= width) kept[kept.indexOf(count)] = both;
  }
  const middle = toScreen(camera, centreOf(room));
  context.setTransform(ratio, 0, 0, ratio, Math.round(middle.x * ratio), Math.round(middle.y * ratio));
  context.textAlign = "center";
  let top = -used / 2;
  for (const line of kept.reverse()) {
    const y = Math.round(top + lineHeight(line) / 2);
    top += lineHeight(line);
    const length = Math.min(line.length, width);
    if (line === mine) {
      context.beginPath();
      context.roundRect(
        -length / 2 - line.size * 0.7,
        y - line.size * 0.8,
        length + line.size * 1.4,
        line.size * 1.6,
        line.size,
      );
      context.fillStyle = theme.red;
      context.fill();
    }
    context.font = line.font;
    context.fillStyle = line.colour;
    context.fillText(line.text, 0, y + Math.round(line.size * 0.35), width);
  }
  if (look.mine > 0 && !kept.includes(mine)) drawGlyph(context, { kind: "mine" }, 0, 0, 5, theme);
  context.restore();
}
