import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { basketQuery } from "@/api/basket";
import { queryClient } from "@/api/client";
import { homeOf, type Package, packageQuery, packagesQuery } from "@/api/packages";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { requireLogin } from "./account";
import { getParentRoute } from "./root";

const listing = {
  getParentRoute,
  loader: () => Promise.all([queryClient.ensureQueryData(packagesQuery()), loadTexts("packages")]),
  component: lazyRouteComponent(() => import("@/features/packages/PackagesPage"), "PackagesPage"),
};

/** The options of a page for some types of package. Another type is led to its own page. */
const pageFor = (...types: Package["type"][]) => ({
  getParentRoute,
  validateSearch: (search: Search): { dates?: string; hall?: string } => ({
    dates: text(search.dates),
    hall: text(search.hall),
  }),
  async loader({ params }: { params: { id: string } }) {
    const [offer] = await Promise.all([
      // Who may buy changes with a login.
      queryClient.fetchQuery({ ...packageQuery(params.id), staleTime: 0 }),
      queryClient.ensureQueryData(basketQuery),
      loadTexts("packages"),
      loadTexts("picker"),
    ]);
    if (!types.includes(offer.type)) throw redirect({ href: homeOf(offer), replace: true });
  },
});

const brochure = lazyRouteComponent(() => import("@/features/packages/PackagePage"), "PackagePage");
const byPrice = lazyRouteComponent(() => import("@/features/packages/PricePage"), "PricePage");
const builder = lazyRouteComponent(() => import("@/features/packages/BuilderPage"), "BuilderPage");
const onMap = {
  staticData: { layout: "app" },
  component: lazyRouteComponent(() => import("@/features/packages/MapPage"), "MapPage"),
} as const;

export const packageRoutes = [
  createRoute({ ...listing, path: "/packages" }),
  createRoute({ ...listing, path: "/listings-packages" }),
  createRoute({ ...listing, path: "/subscriptions" }),
  createRoute({ ...listing, path: "/subscriptions/flex" }),

  createRoute({ ...pageFor("package"), path: "/packages/$id", component: brochure }),
  createRoute({ ...pageFor("package"), path: "/packages/$id/price-selection", component: byPrice }),
  createRoute({ ...pageFor("package", "flex"), ...onMap, path: "/packages/$id/syos/{-$view}" }),

  createRoute({ ...pageFor("series"), path: "/subscriptions/fixed-series/$id", component: brochure }),
  createRoute({
    ...pageFor("series"),
    path: "/subscriptions/fixed-series/$id/choose-dates",
    component: lazyRouteComponent(() => import("@/features/packages/DatesPage"), "DatesPage"),
  }),
  createRoute({
    ...pageFor("series"),
    path: "/subscriptions/fixed-series/$id/choose-prices",
    component: byPrice,
  }),
  createRoute({ ...pageFor("series"), ...onMap, path: "/subscriptions/fixed-series/$id/syos/{-$view}" }),

  createRoute({ ...pageFor("flex"), path: "/subscriptions/flex/$id", component: builder }),
  createRoute({ ...pageFor("flex", "super"), path: "/package-builder/$id", component: builder }),
  createRoute({ ...pageFor("flex"), path: "/flex-package-builder/$id", component: builder }),
  createRoute({ ...pageFor("super"), path: "/super-package-builder/$id", component: builder }),

  createRoute({
    getParentRoute,
    path: "/subscription-card",
    validateSearch: (search: Search): { order?: string } => ({ order: text(search.order) }),
    beforeLoad: ({ search, location }) => (search.order ? undefined : requireLogin(location.href)),
    loader: () => loadTexts("subscriptions"),
    component: lazyRouteComponent(() => import("@/features/subscriptions/CardPage"), "CardPage"),
  }),
] as const;
