import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { ApiError } from "@/api/client";
import { type Me, may } from "@/api/staff/me";
import { getParentRoute } from "@/app/staff/root";

/** Keeps the named parameters of the address. */
export const only =
  <Name extends string>(...names: Name[]) =>
  (search: Record<string, unknown>) =>
    Object.fromEntries(names.map((name) => [name, search[name] || undefined])) as { [N in Name]?: string };

export const needs =
  (permission: string) =>
  ({ context }: { context: { me: Me } }) => {
    if (!may(context.me, permission)) throw new ApiError(403, { code: "not_permitted" });
  };

export const doorRoutes = [
  createRoute({
    getParentRoute,
    path: "/door",
    validateSearch: only("performance", "door"),
    beforeLoad: needs("door:scan"),
    component: lazyRouteComponent(() => import("@/features/staff/door/DoorPage"), "DoorPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/door/list",
    validateSearch: only("performance"),
    beforeLoad: needs("door:list"),
    component: lazyRouteComponent(() => import("@/features/staff/reports/DoorListPage"), "DoorListPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/reports",
    validateSearch: only("report", "from", "to", "performance"),
    beforeLoad: needs("reports:read"),
    component: lazyRouteComponent(() => import("@/features/staff/reports/ReportsPage"), "ReportsPage"),
  }),
] as const;
