import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import type { Search } from "@/app/search";
import { localPath } from "@/lib/localPath";
import { getParentRoute } from "./root";

export const maintenanceRoutes = [
  createRoute({
    getParentRoute,
    path: "/maintenance",
    validateSearch: (search: Search): { next?: string } => ({ next: localPath(search.next) }),
    component: lazyRouteComponent(() => import("@/features/maintenance/MaintenancePage"), "MaintenancePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/maintenance-bypass",
    component: lazyRouteComponent(() => import("@/features/maintenance/BypassPage"), "BypassPage"),
  }),
] as const;
