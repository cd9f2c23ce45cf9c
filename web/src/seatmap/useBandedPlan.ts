import { useMemo } from "react";
import type { PerformanceDetail } from "@/api/catalogue";
import type { Plan } from "@/api/plan";

type Moved = PerformanceDetail["movedSeats"];

/** The plan with each place in the band that a performance sells it in. The plan itself is not changed. */
export function withBands(plan: Plan, moved: Moved): Plan {
  if (!moved?.length) return plan;
  const bandOf = new Map(moved.flatMap(({ band, seats }) => seats.map((seat) => [seat, band] as const)));
  const inBand = <T extends { band: number }>(place: T, index: number): T => {
    const band = bandOf.get(index);
    return band === undefined ? place : { ...place, band };
  };
  return {
    ...plan,
    seats: plan.seats.map(inBand),
    areas: plan.areas?.map((area) => inBand(area, area.first)),
  };
}

/** The same object until staff move a seat to another band. */
export function useBandedPlan(plan: Plan, { movedSeats }: Pick<PerformanceDetail, "movedSeats">): Plan {
  return useMemo(() => withBands(plan, movedSeats), [plan, movedSeats]);
}
