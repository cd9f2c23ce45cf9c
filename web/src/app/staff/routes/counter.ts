import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { customerQuery, orderQuery } from "@/api/staff/counter";
import { type Search, text } from "@/app/search";
import { getParentRoute } from "@/app/staff/root";
import { localPath } from "@/lib/localPath";
import { needs } from "./door";

export const counterRoutes = [
  createRoute({
    getParentRoute,
    path: "/box-office",
    validateSearch: (search: Search): { q?: string; performance?: string } => ({
      q: text(search.q),
      performance: text(search.performance),
    }),
    component: lazyRouteComponent(() => import("@/features/staff/counter/SearchPage"), "SearchPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/box-office/totals",
    validateSearch: (search: Search): { day?: string } => ({ day: text(search.day) }),
    component: lazyRouteComponent(() => import("@/features/staff/counter/TakingsPage"), "TakingsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/sell",
    validateSearch: (search: Search): { performance?: string; customer?: string } => ({
      performance: text(search.performance),
      customer: text(search.customer),
    }),
    component: lazyRouteComponent(() => import("@/features/staff/counter/SellPage"), "SellPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/on-behalf",
    validateSearch: (search: Search): { q?: string; next?: string } => ({
      q: text(search.q),
      next: localPath(search.next),
    }),
    beforeLoad: needs("orders:sell"),
    component: lazyRouteComponent(() => import("@/features/staff/links/OnBehalfPage"), "OnBehalfPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/customers/$customerId",
    loader: ({ params }) => queryClient.ensureQueryData(customerQuery(params.customerId)),
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/counter/CustomerPage"), "CustomerPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/orders/$orderId",
    loader: ({ params }) => queryClient.ensureQueryData(orderQuery(params.orderId)),
    remountDeps: ({ params }) => params,
    component: lazyRouteComponent(() => import("@/features/staff/counter/OrderPage"), "OrderPage"),
  }),
] as const;
