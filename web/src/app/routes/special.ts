import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { sessionQuery } from "@/api/account";
import { ballotQuery, entriesQuery } from "@/api/ballots";
import { ApiError, queryClient } from "@/api/client";
import { programmeQuery } from "@/api/programmes";
import { eventFormQuery } from "@/api/surveys";
import { EventFormError } from "@/features/forms/EventFormError";
import { loadTexts } from "@/lib/i18n";
import { requireLogin } from "./account";
import { loadPerformance, type PerformanceParams } from "./catalogue";
import { getParentRoute } from "./root";

async function loadBallot(params: PerformanceParams, pathname: string) {
  const [{ customer }] = await Promise.all([
    queryClient.fetchQuery(sessionQuery),
    loadPerformance(params, pathname),
    queryClient.fetchQuery(ballotQuery(params.instance)),
    loadTexts("special"),
    loadTexts("account"),
  ]);
  if (customer) await queryClient.prefetchQuery(entriesQuery);
}

const ballotSteps = () => import("@/features/ballots/Steps");

export const specialRoutes = [
  createRoute({
    getParentRoute,
    path: "/programmes/$programme",
    loader: ({ params }) =>
      Promise.all([loadTexts("special"), queryClient.fetchQuery(programmeQuery(params.programme))]),
    component: lazyRouteComponent(() => import("@/features/programmes/ProgrammePage"), "ProgrammePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/form",
    beforeLoad: ({ location }) => requireLogin(location.href),
    async loader({ params, location }) {
      const [sheet] = await Promise.all([
        queryClient.fetchQuery(eventFormQuery(params.instance)),
        loadPerformance(params, location.pathname),
        ...(["special", "account", "checkout"] as const).map(loadTexts),
      ]);
      if (sheet.questions.length === 0 && !sheet.answeredAt)
        throw new ApiError(404, { code: "form_not_found" });
    },
    component: lazyRouteComponent(() => import("@/features/forms/EventFormPage"), "EventFormPage"),
    errorComponent: EventFormError,
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/register/first-choice",
    loader: ({ params, location }) => loadBallot(params, location.pathname),
    component: lazyRouteComponent(ballotSteps, "FirstChoicePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/register/alternative-choices",
    loader: ({ params, location }) => loadBallot(params, location.pathname),
    component: lazyRouteComponent(ballotSteps, "AlternativesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/events/$event/$instance/register/dress-rehearsal",
    loader: ({ params, location }) => loadBallot(params, location.pathname),
    component: lazyRouteComponent(ballotSteps, "DressRehearsalPage"),
  }),
] as const;
