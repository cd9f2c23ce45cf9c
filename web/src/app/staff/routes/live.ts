import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { liveQuery, priceTypeNamesQuery } from "@/api/staff/live";
import { getParentRoute } from "@/app/staff/root";

export const liveRoutes = [
  createRoute({
    getParentRoute,
    path: "/live",
    component: lazyRouteComponent(() => import("@/features/staff/live/OverviewPage"), "OverviewPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/live/$performanceId",
    async loader({ params }) {
      await Promise.all([
        queryClient.ensureQueryData(liveQuery(params.performanceId)),
        queryClient.ensureQueryData(priceTypeNamesQuery),
      ]);
    },
    component: lazyRouteComponent(() => import("@/features/staff/live/LivePage"), "LivePage"),
  }),
] as const;
