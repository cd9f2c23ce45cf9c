import { type RefObject, useLayoutEffect, useRef } from "react";
import type { Frame } from "./camera";
import type { Easel } from "./easel";
import type { Spotlight } from "./spotlight";

/**
 * Gives a map its frame, and keeps the root's `data-camera`, `data-moving` and `data-focus` current.
 * A new plan of the same hall, as after a change of bands, is seen from where the last one was.
 * Call it after the effects that ask for a view.
 */
export function useCamera(
  root: RefObject<HTMLElement | null>,
  easel: Easel,
  spotlight: Spotlight,
  frame: Frame | undefined,
): void {
  const last = useRef(easel);

  useLayoutEffect(
    () =>
      easel.onCamera(() => {
        const { camera, moving } = easel.viewport;
        root.current?.setAttribute("data-camera", `${camera.scale} ${camera.x} ${camera.y}`);
        root.current?.toggleAttribute("data-moving", moving);
      }),
    [root, easel],
  );
  useLayoutEffect(
    () =>
      spotlight.subscribe(() => {
        if (spotlight.focused === undefined) root.current?.removeAttribute("data-focus");
        else root.current?.setAttribute("data-focus", `${spotlight.focused}`);
      }),
    [root, spotlight],
  );
  useLayoutEffect(() => frame && easel.setFrame(frame), [easel, frame]);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = easel;
    const boundsOf = ({ index }: Easel) => JSON.stringify(index.plan.bounds);
    if (before !== easel && boundsOf(before) === boundsOf(easel))
      easel.viewport.continueFrom(before.viewport);
  }, [easel]);
}
