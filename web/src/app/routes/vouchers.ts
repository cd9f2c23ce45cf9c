import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { basketQuery } from "@/api/basket";
import { queryClient } from "@/api/client";
import { loadTexts } from "@/lib/i18n";
import { requireLogin } from "./account";
import { getParentRoute } from "./root";

const loader = () => loadTexts("vouchers");

export const voucherRoutes = [
  createRoute({
    getParentRoute,
    path: "/gift-vouchers",
    loader,
    component: lazyRouteComponent(() => import("@/features/vouchers/BuyPage"), "BuyPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/gift-vouchers/balance",
    beforeLoad: ({ location }) => requireLogin(location.href),
    loader,
    component: lazyRouteComponent(() => import("@/features/vouchers/BalancePage"), "BalancePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/gift-certificates",
    beforeLoad() {
      throw redirect({ to: "/gift-vouchers", replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/gift-certificates/balance",
    beforeLoad() {
      throw redirect({ to: "/gift-vouchers/balance", replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/redeem-gift-voucher",
    loader: () => Promise.all([loader(), queryClient.ensureQueryData(basketQuery)]),
    component: lazyRouteComponent(() => import("@/features/vouchers/RedeemPage"), "RedeemPage"),
  }),
] as const;
