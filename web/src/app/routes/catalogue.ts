import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import {
  type EventFilter,
  eventQuery,
  eventsQuery,
  filtersQuery,
  performanceQuery,
  planQuery,
} from "@/api/catalogue";
import { queryClient } from "@/api/client";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { requirePass } from "./queue";
import { getParentRoute } from "./root";

export type PerformanceParams = { event: string; instance: string };

/** A performance is known by its id, so an address with an old or mistyped event name leads to the right one. */
export async function loadPerformance(params: PerformanceParams, pathname: string) {
  const performance = await queryClient.ensureQueryData(performanceQuery(params.instance));
  if (performance.eventSlug !== params.event) {
    throw redirect({
      href: pathname.replace(/^\/events\/[^/]+/, `/events/${performance.eventSlug}`),
      replace: true,
    });
  }
  return performance;
}

async function loadHall(params: PerformanceParams, pathname: string) {
  const [{ planHash }] = await Promise.all([loadPerformance(params, pathname), loadTexts("picker")]);
  await queryClient.ensureQueryData(planQuery(planHash));
}

const loadPriority = (params: PerformanceParams, pathname: string) =>
  Promise.all([loadPerformance(params, pathname), loadTexts("priority")]);

// Choosing by seat and by price are one page, so the map stays as it is between them.
const hall = createRoute({
  getParentRoute,
  id: "hall",
  staticData: { layout: "app" },
  validateSearch: (search: Search): { show?: "list"; bands?: string; needs?: string } => ({
    show: search.show === "list" ? "list" : undefined,
    bands: text(search.bands),
    needs: text(search.needs),
  }),
  component: lazyRouteComponent(() => import("@/features/seats/SeatsPage"), "SeatsPage"),
});

// Made outside addChildren, whose parameter type would widen every path to string.
const waysToChoose = [
  createRoute({
    getParentRoute: () => hall,
    path: "/events/$event/$instance/syos/{-$view}",
    beforeLoad: ({ params, location }) => requirePass(params.instance, location.href),
    loader: ({ params, location }) => loadHall(params, location.pathname),
  }),
  createRoute({
    getParentRoute: () => hall,
    path: "/events/$event/$instance/price-selection",
    beforeLoad: ({ params, location }) => requirePass(params.instance, location.href),
    loader: ({ params, location }) => loadHall(params, location.pathname),
  }),
] as const;

export const catalogueRoutes = [
  createRoute({
    getParentRoute,
    path: "/",
    loader: () => queryClient.ensureQueryData(eventsQuery({})),
    component: lazyRouteComponent(() => import("@/features/events/HomePage"), "HomePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events",
    validateSearch: (search: Search): EventFilter => ({
      q: text(search.q),
      from: text(search.from),
      to: text(search.to),
      genre: text(search.genre),
      hall: text(search.hall),
    }),
    loader: () => queryClient.ensureQueryData(filtersQuery),
    component: lazyRouteComponent(() => import("@/features/events/EventsPage"), "EventsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event",
    loader: ({ params }) => queryClient.ensureQueryData(eventQuery(params.event)),
    component: lazyRouteComponent(() => import("@/features/events/EventPage"), "EventPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance",
    async loader({ params, location }) {
      await queryClient.ensureQueryData(
        eventQuery((await loadPerformance(params, location.pathname)).eventSlug),
      );
    },
    component: lazyRouteComponent(() => import("@/features/events/PerformancePage"), "PerformancePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/priority",
    loader: ({ params, location }) => loadPriority(params, location.pathname),
    component: lazyRouteComponent(() => import("@/features/promotions/PriorityPage"), "PriorityPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/priority-unavailable",
    loader: ({ params, location }) => loadPriority(params, location.pathname),
    component: lazyRouteComponent(
      () => import("@/features/promotions/PriorityPage"),
      "PriorityUnavailablePage",
    ),
  }),
  hall.addChildren(waysToChoose),
] as const;
