import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { priceTypesQuery } from "@/api/staff/prices";
import { promoCodeQuery } from "@/api/staff/promotions";
import { getParentRoute } from "@/app/staff/root";

export const promotionsRoutes = [
  createRoute({
    getParentRoute,
    path: "/promo-codes",
    component: lazyRouteComponent(() => import("@/features/staff/promotions/CodesPage"), "CodesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/promo-codes/$codeId",
    loader: ({ params: { codeId } }) =>
      Promise.all([
        queryClient.fetchQuery(priceTypesQuery),
        codeId !== "new" && queryClient.fetchQuery({ ...promoCodeQuery(codeId), staleTime: 0 }),
      ]),
    component: lazyRouteComponent(() => import("@/features/staff/promotions/CodePage"), "CodePage"),
  }),
] as const;
