import { createRoute, lazyRouteComponent, notFound } from "@tanstack/react-router";
import { basketQuery } from "@/api/basket";
import { queryClient } from "@/api/client";
import { causesQuery } from "@/api/giving";
import { venueQuery } from "@/api/venue";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

export const contributionsRoute = createRoute({
  getParentRoute,
  path: "/contributions",
  validateSearch: (search: Search): { fund?: string; appeal?: string } => ({
    fund: text(search.fund),
    appeal: text(search.appeal),
  }),
  loader: () =>
    Promise.all([
      loadTexts("giving"),
      queryClient.ensureQueryData(causesQuery),
      queryClient.ensureQueryData(basketQuery),
    ]),
  component: lazyRouteComponent(() => import("@/features/giving/ContributionsPage"), "ContributionsPage"),
});

/** A loader for a page that exists only while a setting is on. */
export const loadGivingIf = (setting: "giftAid" | "accessScheme") => async () => {
  if (!(await queryClient.ensureQueryData(venueQuery))[setting]) throw notFound();
  await loadTexts("giving");
};
