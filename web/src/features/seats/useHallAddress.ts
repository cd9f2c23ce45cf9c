import { useLocation, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useMemo } from "react";
import type { PerformanceDetail } from "@/api/catalogue";
import type { Plan } from "@/api/plan";
import { sectionsOf } from "@/seatmap/views";
import { readFilter, type SeatFilter, writeFilter } from "./seatFilter";

interface HallAddress {
  /** A section's slug, or `floor-N`. */
  view: string | undefined;
  listed: boolean;
  filter: SeatFilter;
  byPrice: boolean;
}

/** What the address says about how the hall is shown, so that a reload or a shared link shows the same. */
export function useHallAddress(
  performance: PerformanceDetail,
  plan: Plan,
): [HallAddress, (change: Partial<HallAddress>) => void] {
  const navigate = useNavigate();
  const view = useParams({ from: "/hall/events/$event/$instance/syos/{-$view}", shouldThrow: false })?.view;
  const { show, bands, needs } = useSearch({ from: "/hall" });
  const byPrice = useLocation({ select: ({ pathname }) => /\/price-selection\/?$/.test(pathname) });
  const filter = useMemo(() => readFilter(plan, { bands, needs }), [plan, bands, needs]);
  const address = { view: sectionsOf(plan, view) && view, listed: show === "list", filter, byPrice };

  function go(change: Partial<HallAddress>) {
    const next = { ...address, ...change };
    const params = { event: performance.eventSlug, instance: performance.id, view: next.view };
    void navigate({
      to: next.byPrice
        ? "/events/$event/$instance/price-selection"
        : "/events/$event/$instance/syos/{-$view}",
      params,
      search: { show: next.listed ? "list" : undefined, ...writeFilter(next.filter) },
      replace: true,
      resetScroll: false,
    });
  }
  return [address, go];
}
