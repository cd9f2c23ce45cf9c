import { useLayoutEffect, useRef } from "react";
import { drawGlyph, GLYPH_REACH } from "@/seatmap/glyphs";
import { watchTheme } from "@/seatmap/theme";
import { inkGlyph } from "./inkGlyph";
import type { Ink } from "./paint";
import styles from "./StaffMap.module.css";

const PIXELS = 60;

/** An ink beside a text, drawn by the code that draws the map. */
export function InkIcon({ ink: { colour, shape, mark } }: { ink: Ink }) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.setTransform(PIXELS / 20, 0, 0, PIXELS / 20, 0, 0);
    return watchTheme(context.canvas, (theme) => {
      context.clearRect(0, 0, 20, 20);
      drawGlyph(
        context,
        inkGlyph({ label: "", colour, shape, mark }, theme),
        10,
        10,
        10 / GLYPH_REACH,
        theme,
      );
    });
  }, [colour, shape, mark]);

  return (
    <span className={styles.icon} aria-hidden="true">
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
    </span>
  );
}
