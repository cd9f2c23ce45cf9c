import { useEffect, useMemo, useState } from "react";
import { fetchSeatStates, performanceQuery } from "@/api/catalogue";
import { queryClient } from "@/api/client";
import { watchPerformance } from "@/api/socket";
import { CommonSeats } from "@/seatmap/commonSeats";
import { followSeats, type LiveStatus } from "@/seatmap/liveSeats";

/** The map asks about every seat again for each new set of pale ones, so those follow at this pace. */
const PALE_MS = 400;

/** The live seats of some performances in one hall. `pale` are those taken on one date only. */
export function useCommonSeats(performanceIds: string[], seatCount: number) {
  const key = performanceIds.join();
  const common = useMemo(() => new CommonSeats(seatCount, key.split(",").length), [key, seatCount]);
  const [statuses, setStatuses] = useState<Record<string, LiveStatus>>({});
  const [pale, setPale] = useState<ReadonlySet<number>>(new Set());

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown = false;
    function repaint() {
      timer = undefined;
      shown = true;
      const seats = Array.from({ length: common.states.seatCount }, (_, seat) => seat);
      setPale(new Set(seats.filter((seat) => common.takenOn(seat) !== undefined)));
    }
    function notice() {
      if (!common.states.loaded) return;
      if (shown) timer ??= setTimeout(repaint, PALE_MS);
      else repaint();
    }
    const ids = key.split(",");
    const stops = common.dates.flatMap((states, at) => {
      const id = ids[at] ?? "";
      const following = {
        states,
        fetchStates: (signal: AbortSignal) => fetchSeatStates(id, signal),
        onChanged: () => void queryClient.invalidateQueries(performanceQuery(id)),
        onStatus: (status: LiveStatus) => setStatuses((all) => ({ ...all, [id]: status })),
      };
      return [
        states.subscribe(notice),
        followSeats({ ...following, watch: (viewer) => watchPerformance(id, viewer) }),
      ];
    });
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [common, key]);

  const status: LiveStatus =
    performanceIds.map((id) => statuses[id] ?? "connecting").find((it) => it !== "live") ?? "live";
  return { common, pale, status };
}
