import { useCallback, useSyncExternalStore } from "react";
import type { SeatCounts, SeatStates } from "./seatStates";

const PAUSE_MS = 400;

/**
 * The hall's counts, or undefined until they are known. A change renders at once, but a stream of them only
 * a few times a second: nobody reads faster, and each render costs the map's frame a layout and a paint.
 */
export function useSeatCounts(states: SeatStates): SeatCounts | undefined {
  const subscribe = useCallback(
    (render: () => void) => {
      let pause: ReturnType<typeof setTimeout> | undefined;
      let missed = false;
      function notice() {
        missed = pause !== undefined;
        if (missed) return;
        pause = setTimeout(() => {
          pause = undefined;
          if (missed) notice();
        }, PAUSE_MS);
        render();
      }
      const stop = states.subscribe(notice);
      return () => {
        stop();
        clearTimeout(pause);
      };
    },
    [states],
  );
  return useSyncExternalStore(subscribe, () => (states.loaded ? states.counts : undefined));
}
