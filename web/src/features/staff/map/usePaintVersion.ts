import { useEffect, useState } from "react";
import type { SeatPaint } from "./paint";

const PAUSE_MS = 400;

/** Renders the caller again as the paint changes: at once, but in a rush only a few times a second. */
export function usePaintVersion(paint: SeatPaint): void {
  const [, setVersion] = useState(paint.version);

  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    let shown: number | undefined;
    function notice() {
      if (pause !== undefined || shown === paint.version) return;
      shown = paint.version;
      setVersion((count) => count + 1);
      pause = setTimeout(() => {
        pause = undefined;
        notice();
      }, PAUSE_MS);
    }
    const stop = paint.subscribe(notice);
    notice();
    return () => {
      stop();
      clearTimeout(pause);
    };
  }, [paint]);
}
