import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { packageDatesQuery, rollQuery, staffPackagesQuery } from "@/api/staff/packages";
import { getParentRoute } from "@/app/staff/root";
import { needs, only } from "./door";

const loadPackages = () => queryClient.fetchQuery(staffPackagesQuery);

export const packageRoutes = [
  createRoute({
    getParentRoute,
    path: "/packages",
    beforeLoad: needs("orders:read"),
    loader: loadPackages,
    component: lazyRouteComponent(() => import("@/features/staff/packages/PackagesPage"), "PackagesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/packages/$packageId",
    validateSearch: only("type", "previous"),
    loader: () => Promise.all([loadPackages(), queryClient.ensureQueryData(packageDatesQuery)]),
    component: lazyRouteComponent(() => import("@/features/staff/packages/EditPage"), "EditPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/packages/$packageId/subscribers",
    loader: ({ params }) =>
      Promise.all([loadPackages(), queryClient.ensureQueryData(rollQuery(params.packageId))]),
    component: lazyRouteComponent(
      () => import("@/features/staff/packages/SubscribersPage"),
      "SubscribersPage",
    ),
  }),
] as const;
