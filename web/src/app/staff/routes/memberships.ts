import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { ApiError } from "@/api/client";
import { type Me, may } from "@/api/staff/me";
import { getParentRoute } from "@/app/staff/root";

const needs =
  (permission: string) =>
  ({ context }: { context: { me: Me } }) => {
    if (!may(context.me, permission)) throw new ApiError(403, { code: "not_permitted" });
  };

export const membershipRoutes = [
  createRoute({
    getParentRoute,
    path: "/memberships",
    beforeLoad: needs("customers:read"),
    component: lazyRouteComponent(() => import("@/features/staff/memberships/MembersPage"), "MembersPage"),
  }),
] as const;
