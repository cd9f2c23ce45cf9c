import { createRoute, lazyRouteComponent, notFound } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { eveningsQuery, merchandiseQuery, SUPPLEMENT_TYPES } from "@/api/extras";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

export const extrasRoutes = [
  createRoute({
    getParentRoute,
    path: "/merchandise",
    validateSearch: (search: Search): { item?: string } => ({ item: text(search.item) }),
    loader: () => Promise.all([queryClient.ensureQueryData(merchandiseQuery), loadTexts("extras")]),
    component: lazyRouteComponent(() => import("@/features/extras/ShopPage"), "ShopPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/aux/$type/{-$instance}",
    async loader({ params }) {
      const type = SUPPLEMENT_TYPES.find((known) => known === params.type);
      if (!type) throw notFound();
      const ids = params.instance ? [params.instance] : undefined;
      await Promise.all([queryClient.ensureQueryData(eveningsQuery(type, ids)), loadTexts("extras")]);
    },
    component: lazyRouteComponent(() => import("@/features/extras/SupplementsPage"), "SupplementsPage"),
  }),
] as const;
