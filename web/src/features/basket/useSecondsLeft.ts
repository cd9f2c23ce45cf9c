import { useCallback, useSyncExternalStore } from "react";
import { timeUntil } from "@/api/serverClock";

/** Read from the clock at every tick, never counted, so a throttled or sleeping tab cannot drift. */
function subscribe(tick: () => void): () => void {
  const timer = setInterval(tick, 250);
  return () => clearInterval(timer);
}

/** Whole seconds to a deadline by the server's clock; null where there is no deadline. */
export function useSecondsLeft(deadline: string | null | undefined): number | null {
  return useSyncExternalStore(
    useCallback((tick: () => void) => (deadline ? subscribe(tick) : () => {}), [deadline]),
    () => (deadline ? Math.max(0, Math.ceil(timeUntil(deadline) / 1000)) : null),
  );
}
