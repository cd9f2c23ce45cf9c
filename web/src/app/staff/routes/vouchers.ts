import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { getParentRoute } from "@/app/staff/root";

export const voucherRoutes = [
  createRoute({
    getParentRoute,
    path: "/gift-vouchers",
    component: lazyRouteComponent(() => import("@/features/staff/vouchers/VouchersPage"), "VouchersPage"),
  }),
] as const;
