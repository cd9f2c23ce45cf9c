import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "@/app/staff/root";

export const hallsRoutes = [
  createRoute({
    getParentRoute,
    path: "/halls",
    component: lazyRouteComponent(() => import("@/features/staff/halls/HallsPage"), "HallsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/halls/new",
    component: lazyRouteComponent(() => import("@/features/staff/halls/PlanPages"), "NewHallPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/halls/$hallId",
    component: lazyRouteComponent(() => import("@/features/staff/halls/HallPage"), "HallPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/halls/$hallId/plan",
    component: lazyRouteComponent(() => import("@/features/staff/halls/PlanPages"), "HallPlanPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/settings",
    component: lazyRouteComponent(() => import("@/features/staff/settings/SettingsPage"), "SettingsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/maintenance",
    component: lazyRouteComponent(
      () => import("@/features/staff/settings/MaintenancePage"),
      "MaintenancePage",
    ),
  }),
] as const;
