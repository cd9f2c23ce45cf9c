import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { sessionQuery } from "@/api/account";
import { basketQuery } from "@/api/basket";
import { isOnSale, performanceQuery } from "@/api/catalogue";
import { queryClient } from "@/api/client";
import { levelsQuery } from "@/api/memberships";
import { queueBefore } from "@/api/queue";
import { type Search, text } from "@/app/search";
import { parseAmount } from "@/lib/amounts";
import { loadTexts } from "@/lib/i18n";
import { requireLogin } from "./account";
import { requirePass } from "./queue";
import { getParentRoute } from "./root";

// No loader changes anything, since the router also runs them for a link that is only pointed at.
export const smartRoutes = [
  createRoute({
    getParentRoute,
    path: "/smart/book/$instance",
    async beforeLoad({ params: { instance } }) {
      const performance = await queryClient.ensureQueryData(performanceQuery(instance));
      const params = { event: performance.eventSlug, instance };
      if (isOnSale(performance) || queueBefore(performance))
        throw redirect({ to: "/events/$event/$instance/syos/{-$view}", params, replace: true });
      // It leads on to the performance, unless a priority window is open or ahead.
      throw redirect({ to: "/events/$event/$instance/priority", params, replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/smart/add-to-cart/events/$event/$instance",
    validateSearch: (search: Search): { quantity?: string; priceType?: string } => ({
      quantity: text(search.quantity),
      priceType: text(search.priceType),
    }),
    async beforeLoad({ params, location }) {
      const { lines } = await queryClient.fetchQuery({ ...basketQuery, staleTime: 0 });
      if (lines.some(({ performanceId }) => performanceId === params.instance))
        throw redirect({ to: "/checkout/basket", replace: true });
      await requirePass(params.instance, location.href);
    },
    loader: () => Promise.all([loadTexts("smart"), queryClient.ensureQueryData(sessionQuery)]),
    component: lazyRouteComponent(() => import("@/features/smart/TicketsLink"), "TicketsLink"),
  }),
  createRoute({
    getParentRoute,
    path: "/smart/add-to-cart/donations/$fundId",
    validateSearch: (search: Search): { amount?: string; appeal?: string } => ({
      amount: text(search.amount),
      appeal: text(search.appeal),
    }),
    beforeLoad({ params, search: { amount = "", appeal } }) {
      if (parseAmount(amount) === undefined)
        throw redirect({ to: "/contributions", search: { fund: params.fundId, appeal }, replace: true });
    },
    loader: () => Promise.all([loadTexts("smart"), loadTexts("giving")]),
    component: lazyRouteComponent(() => import("@/features/smart/AddingLinks"), "DonationLink"),
  }),
  createRoute({
    getParentRoute,
    path: "/smart/add-to-cart/memberships/$levelId",
    async beforeLoad({ params, location }) {
      const { items } = await queryClient.fetchQuery(levelsQuery);
      if (items.find(({ id }) => id === params.levelId)?.loginRequired) await requireLogin(location.href);
    },
    loader: () => loadTexts("smart"),
    component: lazyRouteComponent(() => import("@/features/smart/AddingLinks"), "MembershipLink"),
  }),
] as const;
