import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { plansQuery } from "@/api/staff/prepaid";
import { vatClassesQuery } from "@/api/staff/prices";
import { getParentRoute } from "@/app/staff/root";

export const ticketSubscriptionsRoute = createRoute({
  getParentRoute,
  path: "/ticket-subscriptions",
  loader: () =>
    Promise.all([queryClient.ensureQueryData(plansQuery), queryClient.ensureQueryData(vatClassesQuery)]),
  component: lazyRouteComponent(() => import("@/features/staff/prepaid/PlansPage"), "PlansPage"),
});
