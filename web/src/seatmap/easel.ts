import type { Plan } from "@/api/plan";
import { AccentPainter } from "./accentPainter";
import type { Frame } from "./camera";
import { HallPainter } from "./hallPainter";
import { SeatIndex } from "./seatIndex";
import type { Surface } from "./surface";
import { TagPainter } from "./tagPainter";
import { type Theme, textScale, watchTheme } from "./theme";
import { Viewport } from "./viewport";

/** Bottom to top, which is also slowest to fastest changing. */
export const LAYERS = ["hall", "seats", "accents"] as const;

export type LayerName = (typeof LAYERS)[number];

/** What the keyboard needs to know of the places. */
export interface Offering {
  mine: ReadonlySet<number>;
  isOnOffer(stop: number): boolean;
  isInView(place: number): boolean;
}

/**
 * What every map draws, kept outside React: the hall, the camera and the rings. A subclass paints the
 * seats. It redraws only stale layers, at most once a frame.
 */
export abstract class Easel {
  readonly index: SeatIndex;
  readonly viewport: Viewport;
  abstract readonly looks: Offering;

  protected readonly accents: AccentPainter;
  protected overviewIsStale = false;
  protected language = "";

  private readonly hall: HallPainter;
  private readonly tags: TagPainter;
  private readonly stale = new Set<LayerName>();
  private readonly cameraListeners = new Set<() => void>();
  private readonly overviewListeners = new Set<() => void>();
  private output?: { redraw: (layer: LayerName) => void; theme: Theme };
  private textScale = 1;
  private frameRequest?: number;

  constructor(plan: Plan) {
    this.index = new SeatIndex(plan);
    this.hall = new HallPainter(plan);
    this.tags = new TagPainter(this.index);
    this.accents = new AccentPainter(this.index);
    this.viewport = new Viewport(this.index, () => {
      this.overviewIsStale = true;
      this.invalidate("hall", "seats");
      if (!this.accents.empty) this.invalidate("accents");
      for (const listener of this.cameraListeners) listener();
    });
  }

  /** Replaces all that is on the canvas. */
  protected abstract paintSeats(surface: Surface): void;
  protected abstract paintAreas(surface: Surface): void;
  /** Forgets what holds the colours and fonts that it was drawn with. */
  protected abstract release(): void;

  /** Starts drawing, in the colours in force at `element`. `redraw` must lead to `paint` at once. */
  attach(element: Element, redraw: (layer: LayerName) => void): () => void {
    const lettered = () => {
      this.release();
      this.invalidate(...LAYERS);
    };
    const stopWatching = watchTheme(element, (theme) => {
      this.output = { redraw, theme };
      lettered();
      // Safari does not always fire `loadingdone` for a font that only a canvas asked for.
      for (const family of [theme.serif, theme.sans]) {
        document.fonts.load(`500 16px ${family}`).then(lettered, lettered);
      }
    });
    document.fonts.addEventListener("loadingdone", lettered);
    return () => {
      stopWatching();
      document.fonts.removeEventListener("loadingdone", lettered);
      if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
      this.frameRequest = undefined;
      this.output = undefined;
      this.release();
    };
  }

  onCamera(listener: () => void): () => void {
    this.cameraListeners.add(listener);
    return () => void this.cameraListeners.delete(listener);
  }

  /** Calls back once in each frame in which the camera or my seats have changed. */
  onOverview(listener: () => void): () => void {
    this.overviewListeners.add(listener);
    return () => void this.overviewListeners.delete(listener);
  }

  setFrame(frame: Frame): void {
    // A change of text size moves the page about, and so always comes with a new frame.
    this.textScale = textScale();
    this.viewport.setFrame(frame);
  }

  ring(pointedAt: number | undefined, focused: number | undefined): void {
    if (pointedAt === this.accents.pointedAt && focused === this.accents.focused) return;
    this.accents.pointedAt = pointedAt;
    this.accents.focused = focused;
    this.invalidate("accents");
  }

  paint(layer: LayerName, context: CanvasRenderingContext2D, ratio: number): void {
    const { camera, frame } = this.viewport;
    if (!this.output || this.language === "" || frame.width === 0) return;
    const surface = { context, ratio, camera, frame, theme: this.output.theme, textScale: this.textScale };
    context.resetTransform();
    if (layer === "hall") this.hall.paint(surface, this.language, this.tags.showsAt(camera.scale));
    else if (layer === "seats") {
      this.paintSeats(surface);
      this.tags.paint(surface, this.language);
      this.paintAreas(surface);
    } else this.accents.paint(surface, performance.now());
  }

  invalidate(...layers: LayerName[]): void {
    for (const layer of layers) this.stale.add(layer);
    if (this.output) this.frameRequest ??= requestAnimationFrame(this.drawFrame);
  }

  private readonly drawFrame = (now: number): void => {
    this.viewport.advance(now);
    if (this.accents.pulsing) this.stale.add("accents");
    const layers = [...this.stale];
    this.stale.clear();
    this.frameRequest = undefined;
    for (const layer of layers) this.output?.redraw(layer);
    if (this.overviewIsStale) for (const listener of this.overviewListeners) listener();
    this.overviewIsStale = false;
    if (this.viewport.moving || this.accents.pulsing) this.invalidate();
  };
}
