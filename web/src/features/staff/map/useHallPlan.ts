import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type PerformanceDetail, planQuery } from "@/api/catalogue";
import type { Plan } from "@/api/plan";
import { performanceOrDraftQuery } from "@/api/staff/performances";
import { withBands } from "@/seatmap/useBandedPlan";

/** A performance, and its plan with each place in the band that it is sold in. They are undefined until they have come. */
export function useHallPlan(performanceId: string): {
  performance?: PerformanceDetail;
  plan?: Plan;
  error: unknown;
} {
  const { data: performance, error } = useQuery(performanceOrDraftQuery(performanceId));
  const drawn = useQuery({ ...planQuery(performance?.planHash ?? ""), enabled: performance !== undefined });
  const moved = performance?.movedSeats;
  const plan = useMemo(() => drawn.data && withBands(drawn.data, moved), [drawn.data, moved]);
  return { performance, plan, error: error ?? drawn.error };
}
