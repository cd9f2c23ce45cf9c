import { bandColour } from "./bandColours";
import { type Camera, type Frame, type Point, toScreen } from "./camera";
import { mix } from "./colour";
import { areaColours } from "./glyphs";
import { type MinimapLayout, minimapLayout, viewOnMinimap } from "./minimapLayout";
import type { SeatIndex } from "./seatIndex";
import type { Theme } from "./theme";

/** Paints the whole hall in small, with the part that is in view and my places. */
export class MinimapPainter {
  readonly layout: MinimapLayout;

  private readonly hall = document.createElement("canvas");

  constructor(
    private readonly index: SeatIndex,
    private readonly theme: Theme,
  ) {
    this.layout = minimapLayout(index.plan.bounds);
    this.hall.width = this.layout.width;
    this.hall.height = this.layout.height;
    const context = this.hall.getContext("2d");
    if (context) this.paintHall(context);
  }

  paint(context: CanvasRenderingContext2D, camera: Camera, frame: Frame, mine: Iterable<number>): void {
    const { layout, theme } = this;
    const { x, y, width, height } = viewOnMinimap(layout, camera, frame);
    context.drawImage(this.hall, 0, 0);
    context.strokeStyle = theme.raised;
    context.lineWidth = 8;
    context.strokeRect(x, y, width, height);
    context.strokeStyle = theme.ink;
    context.lineWidth = 4;
    context.strokeRect(x, y, width, height);

    context.lineWidth = 2;
    context.strokeStyle = theme.raised;
    context.fillStyle = theme.red;
    for (const place of mine) {
      if (this.index.stopOf(place) === undefined) continue;
      const { x, y } = toScreen(layout.camera, this.index.centre(place));
      context.beginPath();
      context.arc(x, y, 7, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }

  private paintHall(context: CanvasRenderingContext2D): void {
    const { index, theme } = this;
    const { camera, width, height } = this.layout;
    const { plan } = index;
    const colours = plan.bands.map((_, band) => bandColour(band, plan.bands.length));
    context.fillStyle = theme.raised;
    context.fillRect(0, 0, width, height);

    context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    context.fillStyle = mix(theme.rule, theme.ruleStrong, 0.3);
    const stages = plan.decoration.filter(({ role, path }) => role === "stage" && path?.includes("Z"));
    for (const { path } of stages) context.fill(new Path2D(path));
    const { stage } = plan;
    if (stage && stages.length === 0) context.fillRect(stage.x, stage.y, stage.width, stage.height);
    for (const area of plan.areas ?? []) {
      context.fillStyle = areaColours(colours[area.band], theme).fill;
      context.fill(new Path2D(area.path), "evenodd");
    }
    context.strokeStyle = theme.ruleStrong;
    context.lineWidth = 2 / camera.scale;
    for (const { role, path } of plan.decoration)
      if (role === "wall" && path) context.stroke(new Path2D(path));
    context.resetTransform();

    // One dot for all the seats that fall on it, so that an arena costs little more than a theatre.
    const dot = Math.max(2, Math.round(index.typicalRadius * 2 * camera.scale));
    const painted = new Set<number>();
    const dots = colours.map((): Point[] => []);
    for (const seat of plan.seats) {
      const at = toScreen(camera, seat);
      const [column, line] = [Math.floor(at.x / 2), Math.floor(at.y / 2)];
      if (painted.has(line * width + column)) continue;
      painted.add(line * width + column);
      dots[seat.band]?.push(dot > 2 ? at : { x: column * 2 + 1, y: line * 2 + 1 });
    }
    colours.forEach(({ fill }, band) => {
      context.fillStyle = fill;
      for (const { x, y } of dots[band] ?? []) context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
    });
  }
}
