import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "@/app/staff/root";
import { needs } from "./door";

export const givingRoutes = [
  createRoute({
    getParentRoute,
    path: "/giving",
    beforeLoad: needs("customers:read"),
    component: lazyRouteComponent(() => import("@/features/staff/giving/DonorsPage"), "DonorsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/giving/funds",
    beforeLoad: needs("catalogue:edit"),
    component: lazyRouteComponent(() => import("@/features/staff/giving/FundsPage"), "FundsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/giving/gift-aid",
    beforeLoad: needs("gift-aid:claim"),
    component: lazyRouteComponent(() => import("@/features/staff/giving/ClaimsPage"), "ClaimsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/access-scheme",
    beforeLoad: needs("customers:read"),
    component: lazyRouteComponent(() => import("@/features/staff/scheme/SchemePage"), "SchemePage"),
  }),
] as const;
