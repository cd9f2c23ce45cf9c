import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { staffMerchandiseQuery, supplementsQuery } from "@/api/staff/extras";
import { vatClassesQuery } from "@/api/staff/prices";
import { getParentRoute } from "@/app/staff/root";
import { needs, only } from "./door";

export const extrasRoutes = [
  createRoute({
    getParentRoute,
    path: "/extras",
    loader: () =>
      Promise.all([
        queryClient.ensureQueryData(supplementsQuery),
        queryClient.ensureQueryData(vatClassesQuery),
      ]),
    component: lazyRouteComponent(() => import("@/features/staff/extras/SupplementsPage"), "SupplementsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/extras/merchandise",
    loader: () =>
      Promise.all([
        queryClient.ensureQueryData(staffMerchandiseQuery),
        queryClient.ensureQueryData(vatClassesQuery),
      ]),
    component: lazyRouteComponent(() => import("@/features/staff/extras/MerchandisePage"), "MerchandisePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/dispatch",
    beforeLoad: needs("orders:read"),
    component: lazyRouteComponent(() => import("@/features/staff/extras/DispatchPage"), "DispatchPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/dispatch/extras",
    validateSearch: only("performance"),
    beforeLoad: needs("extras:list"),
    component: lazyRouteComponent(() => import("@/features/staff/extras/ExtrasListPage"), "ExtrasListPage"),
  }),
] as const;
