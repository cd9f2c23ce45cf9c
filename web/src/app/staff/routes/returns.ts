import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "@/app/staff/root";

export const returnsRoutes = [
  createRoute({
    getParentRoute,
    path: "/attention",
    component: lazyRouteComponent(() => import("@/features/staff/returns/AttentionPage"), "AttentionPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/performances/$performanceId/holders",
    component: lazyRouteComponent(() => import("@/features/staff/returns/HoldersPage"), "HoldersPage"),
  }),
] as const;
