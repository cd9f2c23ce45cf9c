import { createRootRoute, createRoute, redirect } from "@tanstack/react-router";
import { codeOf, queryClient } from "@/api/client";
import { configureSocket } from "@/api/socket";
import { may, meQuery } from "@/api/staff/me";
import { venueQuery } from "@/api/venue";
import { MENU } from "./menu";
import { StaffShell } from "./StaffShell";

/** The parent of the pages that need no login. */
export const staffRoot = createRootRoute({
  async beforeLoad() {
    configureSocket({ url: (await queryClient.ensureQueryData(venueQuery)).socketUrl });
  },
});

export const loginAddress = (next: string): string => `/staff/login?${new URLSearchParams({ next })}`;

export const staffRoute = createRoute({
  getParentRoute: () => staffRoot,
  path: "/staff",
  component: StaffShell,
  async beforeLoad({ location }) {
    const me = await queryClient.ensureQueryData(meQuery).catch((error: unknown) => {
      throw codeOf(error) === "staff_login_required"
        ? redirect({ href: loginAddress(location.href) })
        : error;
    });
    if (me.lacksTotp && location.pathname !== "/staff/me") throw redirect({ href: "/staff/me" });
    return { me };
  },
});
export const getParentRoute = () => staffRoute;

/** Leads to the first page that the role may open. */
export const homeRoute = createRoute({
  getParentRoute,
  path: "/",
  beforeLoad({ context }) {
    const first = MENU.flatMap(({ pages }) => pages).find(({ permission }) => may(context.me, permission));
    throw redirect({ href: first?.to ?? "/staff/me", replace: true });
  },
});
