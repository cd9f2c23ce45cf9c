import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

const page = {
  validateSearch: (search: Search): { order?: string } => ({ order: text(search.order) }),
  loader: () => loadTexts("food"),
  component: lazyRouteComponent(() => import("@/features/food/FoodPage"), "FoodPage"),
};

function toPerformance(relatedInstance: string, search: { order?: string }): never {
  throw redirect({
    to: "/food-and-drink/$relatedInstance",
    params: { relatedInstance },
    search,
    replace: true,
  });
}

export const foodRoutes = [
  createRoute({
    getParentRoute,
    path: "/food-and-drink",
    ...page,
    beforeLoad({ location, search }) {
      const performance = new URLSearchParams(location.searchStr).get("instanceId");
      if (performance) toPerformance(performance, { order: search.order });
    },
  }),
  createRoute({ getParentRoute, path: "/food-and-drink/$relatedInstance", ...page }),
  createRoute({
    getParentRoute,
    path: "/food-and-drink/$relatedInstance/$instance",
    ...page,
    // An older form names the event and then the performance.
    beforeLoad({ params, search }) {
      if (!/^\d+$/.test(params.relatedInstance)) toPerformance(params.instance, search);
    },
  }),
  createRoute({
    getParentRoute,
    path: "/food-and-drink/$relatedInstance/$instance/$instanceId",
    validateSearch: page.validateSearch,
    // Another has the performance, an event that says nothing more, and the menu.
    beforeLoad({ params: { relatedInstance, instanceId }, search }) {
      const params = { relatedInstance, instance: instanceId };
      throw redirect({ to: "/food-and-drink/$relatedInstance/$instance", params, search, replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/order/add-ons",
    ...page,
    component: lazyRouteComponent(() => import("@/features/food/FoodPage"), "AddOnsPage"),
  }),
] as const;
