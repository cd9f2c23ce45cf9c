import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { staffViewQuery, staffViewsQuery } from "@/api/staff/accountViews";
import { ballotsQuery, staffBallotQuery } from "@/api/staff/ballots";
import { programmesQuery, staffProgrammeQuery } from "@/api/staff/programmes";
import { getParentRoute } from "@/app/staff/root";
import { needs, only } from "./door";

const editing = { getParentRoute, beforeLoad: needs("catalogue:edit") };
const fresh = { staleTime: 0 };

export const specialRoutes = [
  createRoute({
    ...editing,
    path: "/ballots",
    loader: () => queryClient.fetchQuery(ballotsQuery),
    component: lazyRouteComponent(() => import("@/features/staff/ballots/BallotsPage"), "BallotsPage"),
  }),
  createRoute({
    ...editing,
    path: "/ballots/$ballotId",
    loader: ({ params: { ballotId } }) =>
      ballotId !== "new" && queryClient.fetchQuery({ ...staffBallotQuery(ballotId), ...fresh }),
    component: lazyRouteComponent(() => import("@/features/staff/ballots/BallotPage"), "BallotPage"),
  }),
  createRoute({
    ...editing,
    path: "/programmes",
    loader: () => queryClient.fetchQuery(programmesQuery),
    component: lazyRouteComponent(
      () => import("@/features/staff/programmes/ProgrammesPage"),
      "ProgrammesPage",
    ),
  }),
  createRoute({
    ...editing,
    path: "/programmes/$programmeId",
    loader: ({ params: { programmeId } }) =>
      programmeId !== "new" && queryClient.fetchQuery({ ...staffProgrammeQuery(programmeId), ...fresh }),
    component: lazyRouteComponent(() => import("@/features/staff/programmes/ProgrammePage"), "ProgrammePage"),
  }),
  createRoute({
    ...editing,
    path: "/account-pages",
    loader: () => queryClient.fetchQuery(staffViewsQuery),
    component: lazyRouteComponent(() => import("@/features/staff/views/ViewsPage"), "ViewsPage"),
  }),
  createRoute({
    ...editing,
    path: "/account-pages/$viewId",
    loader: ({ params: { viewId } }) =>
      viewId !== "new" && queryClient.fetchQuery({ ...staffViewQuery(viewId), ...fresh }),
    component: lazyRouteComponent(() => import("@/features/staff/views/ViewPage"), "ViewPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/answers",
    validateSearch: only("form"),
    beforeLoad: needs("customers:read"),
    component: lazyRouteComponent(() => import("@/features/staff/events/AnswersPage"), "AnswersPage"),
  }),
] as const;
