import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { editedPerformanceQuery, staffEventQuery } from "@/api/staff/events";
import { hallsQuery } from "@/api/staff/halls";
import { priceTablesQuery, priceTypesQuery, vatClassesQuery } from "@/api/staff/prices";
import { CHECKOUT_FORM, questionsQuery } from "@/api/staff/questions";
import type { Search } from "@/app/search";
import { getParentRoute } from "@/app/staff/root";

const id = (value: unknown) => (/^\d+$/.test(String(value)) ? String(value) : undefined);

// Fetched rather than ensured, so that a form never opens on what a change has outdated.
const loadPrices = () =>
  Promise.all([
    queryClient.fetchQuery(priceTablesQuery),
    queryClient.fetchQuery(priceTypesQuery),
    queryClient.fetchQuery(vatClassesQuery),
    queryClient.fetchQuery(hallsQuery),
  ]);

export const eventsRoutes = [
  createRoute({
    getParentRoute,
    path: "/events",
    component: lazyRouteComponent(() => import("@/features/staff/events/EventsPage"), "EventsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/new",
    component: lazyRouteComponent(() => import("@/features/staff/events/EventPage"), "NewEventPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$eventId",
    loader: ({ params }) => queryClient.fetchQuery(staffEventQuery(params.eventId)),
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/events/EventPage"), "EventPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$eventId/dates",
    validateSearch: (search: Search): { copy?: string } => ({ copy: id(search.copy) }),
    loaderDeps: ({ search }) => search,
    loader: ({ params, deps }) =>
      Promise.all([
        queryClient.fetchQuery(staffEventQuery(params.eventId)),
        deps.copy && queryClient.fetchQuery(editedPerformanceQuery(deps.copy)),
        loadPrices(),
      ]),
    component: lazyRouteComponent(() => import("@/features/staff/events/AddDatesPage"), "AddDatesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$eventId/preview",
    validateSearch: (search: Search): { date?: string } => ({ date: id(search.date) }),
    loader: ({ params }) => queryClient.fetchQuery(staffEventQuery(params.eventId)),
    component: lazyRouteComponent(() => import("@/features/staff/events/PreviewPage"), "PreviewPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/performances/$performanceId",
    loader: ({ params }) =>
      Promise.all([queryClient.fetchQuery(editedPerformanceQuery(params.performanceId)), loadPrices()]),
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/events/PerformancePage"), "PerformancePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/prices",
    loader: loadPrices,
    component: lazyRouteComponent(() => import("@/features/staff/events/PricesPage"), "PricesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/prices/$tableId",
    validateSearch: (search: Search): { copy?: string } => ({ copy: id(search.copy) }),
    loader: loadPrices,
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/events/PriceTablePage"), "PriceTablePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/questions",
    validateSearch: (search: Search): { form?: string } => ({
      form: search.form ? String(search.form) : undefined,
    }),
    loaderDeps: ({ search }) => ({ form: search.form }),
    loader: ({ deps }) => queryClient.fetchQuery(questionsQuery(deps.form ?? CHECKOUT_FORM)),
    component: lazyRouteComponent(() => import("@/features/staff/events/QuestionsPage"), "QuestionsPage"),
  }),
] as const;
