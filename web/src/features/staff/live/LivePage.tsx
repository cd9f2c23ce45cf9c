import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { fetchSeatStates, type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import { codeOf, isTransient, queryClient } from "@/api/client";
import type { Plan } from "@/api/plan";
import { type Live, liveQuery } from "@/api/staff/live";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, StaffPage } from "@/features/staff/kit/Layout";
import { useHallPlan } from "@/features/staff/map/useHallPlan";
import { ConnectionStatus } from "@/seatmap/ConnectionStatus";
import type { LiveStatus } from "@/seatmap/liveSeats";
import { SeatStates } from "@/seatmap/seatStates";
import { useLiveSeats } from "@/seatmap/useLiveSeats";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading, Message } from "@/ui/Page";
import { Board } from "./Board";
import styles from "./Live.module.css";
import { ScreenButtons } from "./ScreenButtons";
import { useWords } from "./useWords";

export function LivePage() {
  const { t } = useTranslation("staff-live");
  const { performanceId } = useParams({ from: "/staff/live/$performanceId" });
  const { performance, plan, error: hallError } = useHallPlan(performanceId);
  const { data: live, error } = useQuery(liveQuery(performanceId));

  if (codeOf(error) === "performance_not_found") {
    const back = (
      <Link to="/staff/live" className={buttonClass("main")}>
        {t("toOverview")}
      </Link>
    );
    return <Message title={t("gone")} actions={back} />;
  }
  // A draft can be given a new plan, which the figures may know of first.
  if (performance && plan && live?.figures.states.length === performance.seatCount) {
    const Page = performance.draft ? Draft : Published;
    return <Page key={`${performanceId} ${performance.planHash}`} {...{ performance, plan, live, error }} />;
  }
  return hallError || error ? (
    <StaffPage title={t("title")}>
      <Failure error={hallError ?? error} />
    </StaffPage>
  ) : (
    <Loading />
  );
}

interface Props {
  performance: PerformanceDetail;
  plan: Plan;
  live: Live;
  /** Why the last poll failed. */
  error: unknown;
}

function Published(props: Props) {
  const { id, seatCount } = props.performance;
  const { states, status } = useLiveSeats({
    performanceId: id,
    seatCount,
    fetchStates: (signal) => fetchSeatStates(id, signal),
    onChanged: () => void queryClient.invalidateQueries(performanceQuery(id)),
  });
  return <Watching {...props} socket={states} status={status} />;
}

/** The hub knows no drafts, so the poll alone paints one. */
function Draft(props: Props) {
  const { seatCount } = props.performance;
  const silent = useMemo(() => new SeatStates(seatCount), [seatCount]);
  return <Watching {...props} socket={silent} />;
}

function Watching(props: Props & { socket: SeatStates; status?: LiveStatus }) {
  const { performance, plan, live, error, socket, status } = props;
  const { t } = useTranslation(["staff-live", "staff"]);
  const { longDate, time } = useFormats();
  const words = useWords();
  const { id, title, hall, startsAt, rehearsal, availability } = performance;

  return (
    <div className={styles.screen}>
      <StaffPage
        fill
        title={title}
        lead={
          <>
            <span className={styles.when}>{`${longDate(startsAt)} ${time(startsAt)} · ${hall.name}`}</span>
            {rehearsal && <Badge tone="warn">{t("rehearsal")}</Badge>}
            {availability === "paused" && <Badge tone="warn">{t("paused")}</Badge>}
            {availability === "cancelled" && <Badge tone="bad">{t("staff:common.cancelled")}</Badge>}
          </>
        }
        actions={
          <>
            {status ? <ConnectionStatus status={status} /> : <Badge>{t("staff:common.draft")}</Badge>}
            <ScreenButtons />
          </>
        }
      >
        {isTransient(error) ? (
          <Notice>{t("stale", { time: words.full(Date.parse(live.figures.at)) })}</Notice>
        ) : (
          <Failure error={error} />
        )}
        <Board
          performanceId={id}
          {...{ plan, live, socket }}
          stale={Boolean(error)}
          rehearsal={Boolean(rehearsal)}
        />
      </StaffPage>
    </div>
  );
}
