import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import {
  LOG_FILTERS,
  type LogFilter,
  logChoicesQuery,
  securityQuery,
  teamQuery,
  tokensQuery,
} from "@/api/staff/access";
import { type Search, text } from "@/app/search";
import { Entrance } from "@/app/staff/Entrance";
import { getParentRoute, staffRoot } from "@/app/staff/root";
import { localPath } from "@/lib/localPath";

const entrance = createRoute({ getParentRoute: () => staffRoot, id: "entrance", component: Entrance });
const atEntrance = { getParentRoute: () => entrance };

export const openRoutes = [
  entrance.addChildren([
    createRoute({
      ...atEntrance,
      path: "/staff/login",
      validateSearch: (search: Search): { next?: string } => ({ next: localPath(search.next) }),
      component: lazyRouteComponent(() => import("@/features/staff/access/LoginPage"), "LoginPage"),
    }),
    createRoute({
      ...atEntrance,
      path: "/staff/forgotten",
      component: lazyRouteComponent(() => import("@/features/staff/access/ForgottenPage"), "ForgottenPage"),
    }),
    createRoute({
      ...atEntrance,
      path: "/staff/password",
      validateSearch: (search: Search): { token?: string } => ({ token: text(search.token) }),
      component: lazyRouteComponent(() => import("@/features/staff/access/LinkPage"), "LinkPage"),
    }),
  ]),
] as const;

export const accessRoutes = [
  createRoute({
    getParentRoute,
    path: "/me",
    loader: () => queryClient.ensureQueryData(securityQuery),
    component: lazyRouteComponent(() => import("@/features/staff/access/OwnPage"), "OwnPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/team",
    loader: () =>
      Promise.all([queryClient.ensureQueryData(teamQuery), queryClient.ensureQueryData(tokensQuery)]),
    component: lazyRouteComponent(() => import("@/features/staff/access/TeamPage"), "TeamPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/log",
    validateSearch: (search: Search): LogFilter =>
      Object.fromEntries(LOG_FILTERS.map((name) => [name, text(search[name])])),
    loader: () => queryClient.ensureQueryData(logChoicesQuery),
    component: lazyRouteComponent(() => import("@/features/staff/access/LogPage"), "LogPage"),
  }),
] as const;
