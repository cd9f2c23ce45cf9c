import { createRouter } from "@tanstack/react-router";
import { watchForClosing } from "@/api/maintenance";
import { ErrorPage, NotFoundPage } from "./ErrorPage";
import { pageOf } from "./pageOf";
import { routerOptions } from "./routerOptions";
import { accountRoutes } from "./routes/account";
import { catalogueRoutes } from "./routes/catalogue";
import { checkoutRoutes } from "./routes/checkout";
import { extrasRoutes } from "./routes/extras";
import { foodRoutes } from "./routes/food";
import { contributionsRoute } from "./routes/giving";
import { maintenanceRoutes } from "./routes/maintenance";
import { membershipRoutes } from "./routes/memberships";
import { packageRoutes } from "./routes/packages";
import { ticketSubscriptionsRoute } from "./routes/prepaid";
import { queueRoute } from "./routes/queue";
import { root } from "./routes/root";
import { smartRoutes } from "./routes/smart";
import { specialRoutes } from "./routes/special";
import { ticketRoutes } from "./routes/tickets";
import { voucherRoutes } from "./routes/vouchers";

export const shopRoutes = [
  ...catalogueRoutes,
  ...checkoutRoutes,
  ...extrasRoutes,
  ...specialRoutes,
  ...foodRoutes,
  ...packageRoutes,
  ...accountRoutes,
  ...voucherRoutes,
  ticketSubscriptionsRoute,
  ...smartRoutes,
  contributionsRoute,
  ...ticketRoutes,
  queueRoute,
  ...maintenanceRoutes,
  ...membershipRoutes,
] as const;

// A redirect skips the transition before it. The router leaves that rejection unhandled, and the browser would report it.
const startTransition = document.startViewTransition?.bind(document);
if (startTransition) {
  document.startViewTransition = (update) => {
    const transition = startTransition(update);
    transition.ready.catch(() => undefined);
    return transition;
  };
}

export const router = createRouter({
  ...routerOptions,
  routeTree: root.addChildren(shopRoutes),
  defaultViewTransition: {
    types: ({ fromLocation, toLocation }) =>
      fromLocation && pageOf(fromLocation.pathname) !== pageOf(toLocation.pathname) ? ["page"] : false,
  },
  defaultErrorComponent: ErrorPage,
  defaultNotFoundComponent: NotFoundPage,
});

// The root's guard runs again, and leads away from a page that is closed.
watchForClosing(() => void router.invalidate());
