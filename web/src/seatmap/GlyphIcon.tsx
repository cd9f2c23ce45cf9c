import { useLayoutEffect, useRef } from "react";
import { drawGlyph, GLYPH_REACH, type Glyph } from "./glyphs";
import styles from "./Legend.module.css";
import { watchTheme } from "./theme";

/** Enough for the icon's 1.25rem on a dense screen. */
const PIXELS = 60;

/** One of the map's glyphs beside a text, drawn by the code that draws the map. */
export function GlyphIcon({ glyph }: { glyph: Glyph }) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.setTransform(PIXELS / 20, 0, 0, PIXELS / 20, 0, 0);
    return watchTheme(context.canvas, (theme) => {
      context.clearRect(0, 0, 20, 20);
      drawGlyph(context, glyph, 10, 10, 10 / GLYPH_REACH, theme);
    });
  }, [glyph]);

  return (
    <span className={styles.icon} aria-hidden="true">
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
    </span>
  );
}
