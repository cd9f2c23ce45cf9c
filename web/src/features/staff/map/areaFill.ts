import type { Area, Box } from "@/api/plan";
import { centreOf, clamp, overlaps, toScreen, visibleBox } from "@/seatmap/camera";
import { mix } from "@/seatmap/colour";
import { drawGlyph } from "@/seatmap/glyphs";
import type { Surface } from "@/seatmap/surface";
import { colourOf, inkGlyph } from "./inkGlyph";
import type { Ink, SeatPaint } from "./paint";

export interface AreaLabel {
  name: string;
  /** Stands in place of the counts. */
  text?: string;
  /** Says how many of its places are selected; empty for none. */
  selected: string;
}

interface Share {
  ink: Ink;
  count: number;
}

/** Paints an area as one bar, with a stripe for each ink, and writes the counts on it. */
export function paintArea(
  surface: Surface,
  { area, room, outline }: { area: Area; room: Box; outline: Path2D },
  paint: SeatPaint,
  label: AreaLabel,
): void {
  const { context, ratio, camera, frame, theme } = surface;
  const { bounds } = area;
  if (!overlaps(bounds, visibleBox(camera, frame))) return;
  const counts = paint.counts(area.first, area.capacity);
  const shares = paint.palette
    .map((ink, i) => ({ ink, count: counts[i] ?? 0 }))
    .filter(({ count }) => count > 0);

  context.save();
  context.setTransform(camera.scale * ratio, 0, 0, camera.scale * ratio, camera.x * ratio, camera.y * ratio);
  context.globalCompositeOperation = "destination-over";
  context.lineJoin = "round";
  context.lineWidth = (label.selected ? 4 : 1.25) / camera.scale;
  context.strokeStyle = label.selected ? theme.ink : theme.ruleStrong;
  context.stroke(outline);
  context.clip(outline, "evenodd");
  let left = bounds.x;
  for (const { ink, count } of shares) {
    const width = (bounds.width * count) / area.capacity;
    context.fillStyle = mix(theme.raised, colourOf(ink, theme), ink.shape === "ring" ? 0.05 : 0.3);
    context.fillRect(left, bounds.y, width, bounds.height);
    left += width;
  }
  context.restore();
  write(surface, room, label, shares);
}

/** The counts matter most, then what is selected, then the name. */
function write(surface: Surface, room: Box, label: AreaLabel, shares: Share[]): void {
  const { context, ratio, camera, theme, textScale } = surface;
  const [width, height] = [room.width * camera.scale, room.height * camera.scale];
  const size = Math.round(clamp(Math.min(height / 3, width / 9), 9, 15 * textScale));
  const line = size * 1.35;
  if (height < size) return;
  const heading = label.selected || label.name;
  const twoLines = height >= 2 * line;
  const middle = toScreen(camera, centreOf(room));
  context.save();
  context.setTransform(ratio, 0, 0, ratio, Math.round(middle.x * ratio), Math.round(middle.y * ratio));
  context.font = `550 ${size}px ${theme.sans}`;
  context.fillStyle = theme.ink;
  context.textAlign = "center";
  context.textBaseline = "middle";
  if (twoLines) context.fillText(heading, 0, -line / 2, width);
  const y = twoLines ? line / 2 : 0;
  if (label.text !== undefined) context.fillText(label.text, 0, y, width);
  else {
    const lengths = shares.map(({ count }) => context.measureText(`${count}`).width + size * 1.9);
    const length = lengths.reduce((sum, each) => sum + each, -size * 0.7);
    context.translate(0, y);
    context.scale(Math.min(1, width / length), Math.min(1, width / length));
    context.textAlign = "left";
    let x = -length / 2;
    shares.forEach(({ ink, count }, i) => {
      drawGlyph(context, inkGlyph(ink, theme), x + size * 0.45, 0, size * 0.42, theme);
      context.fillText(`${count}`, x + size * 1.2, 1);
      x += lengths[i] ?? 0;
    });
  }
  context.restore();
}
