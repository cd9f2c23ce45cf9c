import { createRoute, lazyRouteComponent, redirect } from "@tanstack/react-router";
import { performanceQuery } from "@/api/catalogue";
import { queryClient } from "@/api/client";
import { placeQuery, queueBefore } from "@/api/queue";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { localPath } from "@/lib/localPath";
import { getParentRoute } from "./root";

/** Leads to the waiting room from a page that needs a pass. In doubt it lets the visitor on, since a hold asks again. */
export async function requirePass(performanceId: string, next: string): Promise<void> {
  const queue = queueBefore(await queryClient.ensureQueryData(performanceQuery(performanceId)));
  if (!queue) return;
  const place = await queryClient.fetchQuery({ ...placeQuery(queue), retry: false }).catch(() => undefined);
  if (place && place.state !== "admitted") {
    throw redirect({ to: "/queue", search: { queue, performance: performanceId, next }, replace: true });
  }
}

export const queueRoute = createRoute({
  getParentRoute,
  path: "/queue",
  validateSearch: (search: Search): { queue?: string; performance?: string; next?: string } => ({
    queue: text(search.queue),
    performance: text(search.performance),
    next: localPath(search.next),
  }),
  loaderDeps: ({ search }) => ({ performance: search.performance }),
  loader: ({ deps }) =>
    Promise.all([
      loadTexts("queue"),
      deps.performance && queryClient.prefetchQuery(performanceQuery(deps.performance)),
    ]),
  component: lazyRouteComponent(() => import("@/features/queue/QueuePage"), "QueuePage"),
});
