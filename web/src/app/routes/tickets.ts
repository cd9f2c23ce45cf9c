import { createRoute, lazyRouteComponent, notFound, redirect } from "@tanstack/react-router";
import { ApiError, queryClient } from "@/api/client";
import { inboxQuery } from "@/api/inbox";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { getParentRoute } from "./root";

const loader = () => loadTexts("tickets");

export const ticketRoutes = [
  createRoute({
    getParentRoute,
    path: "/tickets",
    validateSearch: (search: Search): { order?: string; performance?: string } => ({
      order: text(search.order),
      performance: text(search.performance),
    }),
    beforeLoad({ search }) {
      if (!search.order) throw redirect({ to: "/your-tickets", replace: true });
    },
    loader,
    component: lazyRouteComponent(() => import("@/features/documents/TicketsPage"), "TicketsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/your-tickets",
    loader,
    component: lazyRouteComponent(() => import("@/features/documents/YourTicketsPage"), "YourTicketsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/shared-tickets",
    validateSearch: (search: Search): { share?: string } => ({ share: text(search.share) }),
    loader,
    component: lazyRouteComponent(() => import("@/features/documents/SharedPage"), "SharedPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/inbox",
    validateSearch: (search: Search): { mail?: string } => ({ mail: text(search.mail) }),
    async loader() {
      await Promise.all([loader(), queryClient.ensureQueryData(inboxQuery)]).catch((error: unknown) => {
        // Only the demo has an inbox.
        throw error instanceof ApiError && error.status === 404 ? notFound() : error;
      });
    },
    component: lazyRouteComponent(() => import("@/features/inbox/InboxPage"), "InboxPage"),
  }),
] as const;
