import type { Camera, Frame } from "./camera";
import type { Theme } from "./theme";

/** What a painter is handed. The context counts in device pixels, `ratio` to a CSS pixel. */
export interface Surface {
  context: CanvasRenderingContext2D;
  ratio: number;
  camera: Camera;
  frame: Frame;
  theme: Theme;
  textScale: number;
}
