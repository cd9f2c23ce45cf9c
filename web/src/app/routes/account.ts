import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { countriesQuery, formsQuery, sessionQuery } from "@/api/account";
import { accountViewQuery, accountViewsQuery } from "@/api/accountViews";
import { entriesQuery } from "@/api/ballots";
import { queryClient } from "@/api/client";
import { surveyQuery } from "@/api/surveys";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { localPath } from "@/lib/localPath";
import { loadGivingIf } from "./giving";
import { getParentRoute } from "./root";

/** For `beforeLoad`: sends a guest to log in, and back to `href` afterwards. */
export async function requireLogin(href: string): Promise<void> {
  const { customer } = await queryClient.fetchQuery(sessionQuery);
  if (!customer) throw redirect({ to: "/login", search: { next: href }, replace: true });
}

async function requireGuest({ search }: { search: { next?: string } }): Promise<void> {
  const { customer } = await queryClient.fetchQuery(sessionQuery);
  if (customer) throw redirect({ href: localPath(search.next) ?? "/account/your-profile", replace: true });
}

/** What the forms for login, addresses and preferences need before they are shown. */
export async function loadAccountForms(): Promise<void> {
  await Promise.all([
    loadTexts("account"),
    queryClient.prefetchQuery(formsQuery),
    queryClient.prefetchQuery(countriesQuery),
  ]);
}

const entrySearch = (search: Search): { next?: string; token?: string; notice?: string } => ({
  next: localPath(search.next),
  token: text(search.token),
  notice: text(search.notice),
});

const entry = { getParentRoute, validateSearch: entrySearch, loader: loadAccountForms };

export const accountRoute = createRoute({
  getParentRoute,
  path: "/account",
  beforeLoad: ({ location }) => requireLogin(location.href),
  // The queries decide what the menu has.
  loader: () =>
    Promise.all([
      loadAccountForms(),
      queryClient.prefetchQuery(accountViewsQuery),
      queryClient.prefetchQuery(surveyQuery),
      queryClient.prefetchQuery(entriesQuery),
    ]),
  component: lazyRouteComponent(() => import("@/features/account/AccountLayout"), "AccountLayout"),
});

const inAccount = { getParentRoute: () => accountRoute };

const accountPages = [
  createRoute({
    ...inAccount,
    path: "/",
    beforeLoad() {
      throw redirect({ to: "/account/your-profile", replace: true });
    },
  }),
  createRoute({
    ...inAccount,
    path: "/your-profile",
    component: lazyRouteComponent(() => import("@/features/account/ProfilePage"), "ProfilePage"),
  }),
  createRoute({
    ...inAccount,
    path: "/your-details",
    validateSearch: (search: Search): { screen?: string } => ({ screen: text(search.screen) }),
    loader: () => loadTexts("payment"),
    component: lazyRouteComponent(() => import("@/features/account/DetailsPage"), "DetailsPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/payment-cards",
    beforeLoad() {
      throw redirect({ to: "/account/your-details", search: { screen: "paymentCards" }, replace: true });
    },
  }),
  createRoute({
    ...inAccount,
    path: "/your-orders/{-$site}",
    validateSearch: (search: Search): { group?: string } => ({ group: text(search.group) }),
    loader: () => Promise.all([loadTexts("checkout"), loadTexts("reserved")]),
    component: lazyRouteComponent(() => import("@/features/account/OrdersPage"), "OrdersPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/account-credit",
    loader: () => loadTexts("returns"),
    component: lazyRouteComponent(() => import("@/features/returns/CreditPage"), "CreditPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/print-at-home-tickets",
    loader: () => loadTexts("tickets"),
    component: lazyRouteComponent(() => import("@/features/account/PrintPage"), "PrintPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/gift-voucher-balance",
    loader: () => loadTexts("vouchers"),
    component: lazyRouteComponent(() => import("@/features/vouchers/BalancePage"), "BalanceCheck"),
  }),
  createRoute({
    ...inAccount,
    path: "/your-ticket-subscriptions",
    loader: () => loadTexts("prepaid"),
    component: lazyRouteComponent(() => import("@/features/prepaid/AccountPage"), "AccountPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/addresses",
    component: lazyRouteComponent(() => import("@/features/account/AddressesPage"), "AddressesPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/contact-preferences",
    component: lazyRouteComponent(() => import("@/features/account/PreferencesPage"), "PreferencesPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/giving-history",
    loader: () => loadTexts("giving"),
    component: lazyRouteComponent(() => import("@/features/giving/GivingHistoryPage"), "GivingHistoryPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/gift-aid",
    loader: loadGivingIf("giftAid"),
    component: lazyRouteComponent(() => import("@/features/giving/GiftAid"), "GiftAidPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/access",
    loader: loadGivingIf("accessScheme"),
    component: lazyRouteComponent(() => import("@/features/access/AccessPage"), "AccessPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/memberships",
    loader: () => loadTexts("memberships"),
    component: lazyRouteComponent(() => import("@/features/memberships/AccountPage"), "AccountPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/ballots",
    loader: () => loadTexts("special"),
    component: lazyRouteComponent(() => import("@/features/ballots/EntriesPage"), "EntriesPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/culture-survey",
    loader: () => Promise.all([loadTexts("special"), loadTexts("checkout")]),
    component: lazyRouteComponent(() => import("@/features/forms/SurveyPage"), "SurveyPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/custom/$customView/{-$tab}",
    loader: ({ params }) => queryClient.fetchQuery(accountViewQuery(params.customView)),
    component: lazyRouteComponent(() => import("@/features/views/ViewPage"), "ViewPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/subscriptions",
    loader: () => loadTexts("subscriptions"),
    component: lazyRouteComponent(
      () => import("@/features/subscriptions/SubscriptionsPage"),
      "SubscriptionsPage",
    ),
  }),
  createRoute({
    ...inAccount,
    path: "/household",
    component: lazyRouteComponent(() => import("@/features/account/HouseholdPage"), "HouseholdPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/update-password",
    component: lazyRouteComponent(() => import("@/features/account/PasswordPage"), "PasswordPage"),
  }),
  createRoute({
    ...inAccount,
    path: "/your-data",
    component: lazyRouteComponent(() => import("@/features/account/DataPage"), "DataPage"),
  }),
] as const;

export const accountRoutes = [
  createRoute({
    ...entry,
    path: "/login",
    beforeLoad: requireGuest,
    component: lazyRouteComponent(() => import("@/features/login/LoginPage"), "LoginPage"),
  }),
  createRoute({
    ...entry,
    path: "/register",
    beforeLoad: requireGuest,
    component: lazyRouteComponent(() => import("@/features/login/RegisterPage"), "RegisterPage"),
  }),
  createRoute({
    ...entry,
    path: "/reset-password",
    component: lazyRouteComponent(() => import("@/features/login/ResetPage"), "ResetPage"),
  }),
  createRoute({
    ...entry,
    path: "/authentication",
    component: lazyRouteComponent(() => import("@/features/login/LinkPage"), "LinkPage"),
  }),
  accountRoute.addChildren(accountPages),
] as const;
