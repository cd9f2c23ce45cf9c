import { createRouter } from "@tanstack/react-router";
import { codeOf, queryClient } from "@/api/client";
import { meQuery } from "@/api/staff/me";
import { routerOptions } from "@/app/routerOptions";
import { homeRoute, loginAddress, staffRoot, staffRoute } from "./root";
import { accessRoutes, openRoutes } from "./routes/access";
import { counterRoutes } from "./routes/counter";
import { doorRoutes } from "./routes/door";
import { eventsRoutes } from "./routes/events";
import { extrasRoutes } from "./routes/extras";
import { foodRoutes } from "./routes/food";
import { givingRoutes } from "./routes/giving";
import { hallsRoutes } from "./routes/halls";
import { liveRoutes } from "./routes/live";
import { membershipRoutes } from "./routes/memberships";
import { packageRoutes } from "./routes/packages";
import { ticketSubscriptionsRoute } from "./routes/prepaid";
import { promotionsRoutes } from "./routes/promotions";
import { returnsRoutes } from "./routes/returns";
import { specialRoutes } from "./routes/special";
import { voucherRoutes } from "./routes/vouchers";
import { StaffErrorPage, StaffNotFoundPage } from "./StaffErrorPage";

export const staffRoutes = [
  ...openRoutes,
  staffRoute.addChildren([
    homeRoute,
    ...accessRoutes,
    ...liveRoutes,
    ...givingRoutes,
    ...membershipRoutes,
    ticketSubscriptionsRoute,
    ...hallsRoutes,
    ...eventsRoutes,
    ...packageRoutes,
    ...promotionsRoutes,
    ...specialRoutes,
    ...extrasRoutes,
    ...foodRoutes,
    ...counterRoutes,
    ...voucherRoutes,
    ...returnsRoutes,
    ...doorRoutes,
  ]),
] as const;

export const router = createRouter({
  ...routerOptions,
  routeTree: staffRoot.addChildren(staffRoutes),
  defaultErrorComponent: StaffErrorPage,
  defaultNotFoundComponent: StaffNotFoundPage,
});

// Once TOTP is required, the member's own page is all that works.
queryClient.getQueryCache().subscribe(({ type }) => {
  const lacks = type === "updated" && queryClient.getQueryData(meQuery.queryKey)?.lacksTotp;
  if (lacks && router.latestLocation.pathname !== "/staff/me") void router.navigate({ to: "/staff/me" });
});

// A session that has ended leaves nothing on the screen or in memory. A refused save only says so, and keeps its form.
queryClient.getQueryCache().subscribe((event) => {
  const ended =
    event.type === "updated" &&
    event.action.type === "error" &&
    codeOf(event.action.error) === "staff_login_required";
  if (ended && queryClient.getQueryData(meQuery.queryKey))
    location.assign(loginAddress(location.pathname + location.search));
});
