import { memo, type PointerEvent, useEffect, useRef } from "react";
import { toPlan } from "./camera";
import styles from "./Minimap.module.css";
import { MinimapPainter } from "./minimapPainter";
import type { Scene } from "./scene";
import { watchTheme } from "./theme";
import { isZoomedIn } from "./views";

/** A press that has moved less than this, in CSS pixels, is a tap, and glides. */
const SLOP = 4;

/** The whole hall in a corner while only a part of it is in view. The buttons and keys do all that it does. */
export const Minimap = memo(function Minimap({ scene, bottom }: { scene: Scene; bottom: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<MinimapPainter>(null);
  const press = useRef<{ x: number; y: number; dragging: boolean }>(null);

  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d");
    if (!element || !context) return;
    const paint = () => {
      const { camera, frame } = scene.viewport;
      const shown = frame.width > 0 && isZoomedIn(scene.index, camera, frame);
      // Hiding it under a finger would end the drag.
      element.hidden = !shown && !press.current;
      if (!element.hidden) painter.current?.paint(context, camera, frame, scene.looks.mine);
    };
    const stopWatching = watchTheme(element, (theme) => {
      painter.current = new MinimapPainter(scene.index, theme);
      element.width = painter.current.layout.width;
      element.height = painter.current.layout.height;
      paint();
    });
    const stopFollowing = scene.onOverview(paint);
    return () => {
      stopWatching();
      stopFollowing();
    };
  }, [scene]);

  function look({ currentTarget, clientX, clientY }: PointerEvent, glide: boolean) {
    if (!painter.current) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const ratio = painter.current.layout.width / width;
    const at = { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
    scene.viewport.lookAt(toPlan(painter.current.layout.camera, at), glide);
  }

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
    <canvas
      ref={canvas}
      className={styles.minimap}
      style={{ marginBottom: bottom }}
      data-testid="minimap"
      aria-hidden="true"
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { x: event.clientX, y: event.clientY, dragging: false };
        look(event, true);
      }}
      onPointerMove={(event) => {
        const down = press.current;
        if (!down || !event.isPrimary) return;
        down.dragging ||= Math.hypot(event.clientX - down.x, event.clientY - down.y) > SLOP;
        if (down.dragging) look(event, false);
      }}
      onLostPointerCapture={() => {
        press.current = null;
      }}
    />
  );
});
