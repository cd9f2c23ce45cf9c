import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { watchPerformance } from "@/api/socket";
import { followSeats, type LiveStatus } from "./liveSeats";
import { SeatStates } from "./seatStates";

interface Options {
  performanceId: string;
  seatCount: number;
  /** Answers with the availability route's `states`. */
  fetchStates: (signal: AbortSignal) => Promise<string>;
  /** Prices or bands have changed, or may have while we were not listening. */
  onChanged: () => void;
}

/** The live seats of a performance. Only a change of status renders; seats are read from `states`. */
export function useLiveSeats(options: Options): { states: SeatStates; status: LiveStatus } {
  const { performanceId, seatCount } = options;
  const followed = useMemo(
    () => ({ performanceId, states: new SeatStates(seatCount) }),
    [performanceId, seatCount],
  );
  const [status, setStatus] = useState<LiveStatus>("connecting");
  const fetchStates = useEffectEvent((signal: AbortSignal) => options.fetchStates(signal));
  const onChanged = useEffectEvent(() => options.onChanged());

  useEffect(
    () =>
      followSeats({
        states: followed.states,
        watch: (viewer) => watchPerformance(followed.performanceId, viewer),
        fetchStates,
        onChanged,
        onStatus: setStatus,
      }),
    [followed],
  );
  return { states: followed.states, status };
}
