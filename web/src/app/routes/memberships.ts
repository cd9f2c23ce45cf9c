import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { levelsQuery } from "@/api/memberships";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

const loadLevels = () => Promise.all([loadTexts("memberships"), queryClient.ensureQueryData(levelsQuery)]);

const directDebit = {
  getParentRoute,
  validateSearch: (search: Search): { plan?: string; left?: string } => ({
    plan: text(search.plan),
    left: text(search.left),
  }),
  loader: () => loadTexts("memberships"),
  component: lazyRouteComponent(() => import("@/features/memberships/DirectDebitPage"), "DirectDebitPage"),
};

export const membershipRoutes = [
  createRoute({
    getParentRoute,
    path: "/contributions/memberships",
    loader: loadLevels,
    component: lazyRouteComponent(() => import("@/features/memberships/LevelsPage"), "LevelsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/contributions/memberships/$membership",
    loader: loadLevels,
    component: lazyRouteComponent(() => import("@/features/memberships/LevelPage"), "LevelPage"),
  }),
  createRoute({ ...directDebit, path: "/order/direct-debits/verify" }),
  createRoute({ ...directDebit, path: "/order/direct-debits/confirmed" }),
  createRoute({ ...directDebit, path: "/order/direct-debits/failed" }),
  createRoute({
    getParentRoute,
    path: "/sandbox/mandates/$reference",
    staticData: { layout: "payment" },
    loader: () => Promise.all([loadTexts("payment"), loadTexts("memberships")]),
    component: lazyRouteComponent(() => import("@/features/memberships/SandboxMandate"), "SandboxMandate"),
  }),
] as const;
