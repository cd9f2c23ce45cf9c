import { createRoute, lazyRouteComponent, notFound } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { setupQuery } from "@/api/staff/food";
import { vatClassesQuery } from "@/api/staff/prices";
import { getParentRoute } from "@/app/staff/root";

const load = () => Promise.all([queryClient.fetchQuery(setupQuery), queryClient.fetchQuery(vatClassesQuery)]);

export const foodRoutes = [
  createRoute({
    getParentRoute,
    path: "/food",
    loader: load,
    component: lazyRouteComponent(() => import("@/features/staff/food/SetupPage"), "SetupPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/food/menus/$menuId",
    async loader({ params: { menuId } }) {
      const [{ menus }] = await load();
      if (menuId !== "new" && !menus.some(({ id }) => id === menuId)) throw notFound();
    },
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/food/MenuPage"), "MenuPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/kitchen",
    validateSearch: (search: Record<string, unknown>): { performance?: string; list?: "restaurant" } => ({
      performance: search.performance ? String(search.performance) : undefined,
      list: search.list === "restaurant" ? search.list : undefined,
    }),
    component: lazyRouteComponent(() => import("@/features/staff/food/ListsPage"), "ListsPage"),
  }),
] as const;
