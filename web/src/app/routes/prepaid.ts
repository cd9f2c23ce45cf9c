import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { sessionQuery } from "@/api/account";
import { queryClient } from "@/api/client";
import { offersQuery } from "@/api/prepaid";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

export const ticketSubscriptionsRoute = createRoute({
  getParentRoute,
  path: "/ticket-subscriptions",
  loader: () =>
    Promise.all([
      loadTexts("prepaid"),
      queryClient.ensureQueryData(offersQuery),
      queryClient.ensureQueryData(sessionQuery),
    ]),
  component: lazyRouteComponent(() => import("@/features/prepaid/OffersPage"), "OffersPage"),
});
