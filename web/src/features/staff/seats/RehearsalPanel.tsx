import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { queryClient } from "@/api/client";
import { useMay } from "@/api/staff/me";
import {
  deleteRehearsal,
  isUnderWay,
  type Rush,
  rehearsalsQuery,
  startRush,
  stopRush,
} from "@/api/staff/rushes";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import styles from "./Seats.module.css";

interface Rehearsal {
  id: string;
  sourceId: string;
  confirmedOrders: number;
  soldSeats: number;
  rush?: Rush;
}

const liveMap = (id: string): string => `/staff/live/${id}`;
const refresh = () => queryClient.invalidateQueries(rehearsalsQuery);

/** On a real performance, starts a rush on a copy of it. On a copy, follows the rush, stops it and deletes the copy. */
export function RehearsalPanel({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation("staff-seats");
  const allowed = useMay()("rehearsal:run");
  const { data: rehearsals, error } = useQuery({ ...rehearsalsQuery, enabled: allowed });
  if (!allowed) return null;
  if (!rehearsals)
    return <Panel title={t("rush.title")}>{error ? <Failure error={error} /> : <Loading />}</Panel>;
  const own = rehearsals.find(({ id }) => id === performanceId);

  return (
    <Panel title={t("rush.title")} actions={own?.rush && <StateBadge rush={own.rush} />}>
      {own ? (
        <>
          {own.rush && <RushProgress rush={own.rush} />}
          <RehearsalActions rehearsal={own} watched />
        </>
      ) : (
        <>
          <NewRushForm performanceId={performanceId} />
          {rehearsals.length > 0 && (
            <ul className={styles.list}>
              {rehearsals.map((rehearsal) => (
                <li key={rehearsal.id}>
                  <div className={styles.line}>
                    <Link to={liveMap(rehearsal.id)}>{t("rush.copy", { title: rehearsal.title })}</Link>
                    {rehearsal.rush && <StateBadge rush={rehearsal.rush} />}
                  </div>
                  <RehearsalActions rehearsal={rehearsal} watched={false} />
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </Panel>
  );
}

function NewRushForm({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation("staff-seats");
  const navigate = useNavigate();
  const [load, setLoad] = useState({ buyers: "500", seconds: "60" });
  const [queue, setQueue] = useState(false);
  const start = useMutation({
    mutationFn: () =>
      startRush({ performanceId, buyers: Number(load.buyers), seconds: Number(load.seconds), queue }),
    onSuccess: ({ rehearsalId }) => refresh().then(() => navigate({ to: liveMap(rehearsalId) })),
  });

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!start.isPending) start.mutate();
      }}
    >
      <Hint>{t("rush.about")}</Hint>
      <div className={styles.numbers}>
        {(["buyers", "seconds"] as const).map((name) => (
          <TextField
            key={name}
            type="number"
            label={t(`rush.${name}`)}
            required
            min={1}
            max={name === "buyers" ? 1000 : 180}
            value={load[name]}
            onChange={({ target }) => setLoad({ ...load, [name]: target.value })}
          />
        ))}
      </div>
      <Check label={t("rush.queue")} checked={queue} onChange={({ target }) => setQueue(target.checked)} />
      <Failure error={start.error} />
      <Actions>
        <Button type="submit" busy={start.isPending}>
          {t("rush.start")}
        </Button>
      </Actions>
    </form>
  );
}

function StateBadge({ rush }: { rush: Rush }) {
  const { t } = useTranslation("staff-seats");
  const failed = rush.state === "lost" || Boolean(rush.failures?.length);
  return (
    <Badge tone={failed ? "bad" : rush.state === "ended" ? "good" : "warn"}>
      {t(`rush.state.${rush.state}`)}
    </Badge>
  );
}

function RushProgress({ rush }: { rush: Rush }) {
  const { t } = useTranslation("staff-seats");
  const { buyers, arrived, finished, orders, errors, checked, failures = [] } = rush;
  return (
    <>
      <progress className={styles.progress} aria-label={t("rush.title")} max={buyers} value={finished} />
      <p>{t("rush.progress", { arrived, buyers, orders })}</p>
      {errors > 0 && <Hint>{t("rush.errors", { count: errors })}</Hint>}
      {checked && failures.length === 0 && <Hint>{t("rush.passed")}</Hint>}
      {failures.length > 0 && <Notice>{t("rush.failed", { list: failures.join("; ") })}</Notice>}
    </>
  );
}

function RehearsalActions({ rehearsal, watched }: { rehearsal: Rehearsal; watched: boolean }) {
  const { t } = useTranslation("staff-seats");
  const navigate = useNavigate();
  const { id, sourceId, rush, confirmedOrders: orders, soldSeats: seats } = rehearsal;
  const [asking, setAsking] = useState(false);
  const stop = useMutation({ mutationFn: () => stopRush(id), onSettled: refresh });
  const remove = useMutation({
    mutationFn: () => deleteRehearsal(id),
    async onSuccess() {
      if (watched) await navigate({ to: liveMap(sourceId), replace: true });
      await refresh();
    },
  });
  const look = watched ? "plain" : "quiet";

  return (
    <>
      <Actions>
        {rush && isUnderWay(rush) && (
          <Button
            look={look}
            busy={stop.isPending || rush.state === "stopping"}
            onClick={() => stop.mutate()}
          >
            {t("rush.stop")}
          </Button>
        )}
        <Button look={look} onClick={() => setAsking(true)}>
          {t("rush.delete")}
        </Button>
        {watched && <Link to={liveMap(sourceId)}>{t("rush.toSource")}</Link>}
      </Actions>
      <Failure error={stop.error} />
      {asking && (
        <Confirm
          title={t("rush.deleteTitle")}
          action={t("rush.delete")}
          busy={remove.isPending}
          error={remove.error}
          onDismiss={() => setAsking(false)}
          onConfirm={() => remove.mutate()}
        >
          <p>{t("rush.deleteEffect", { orders, seats })}</p>
        </Confirm>
      )}
    </>
  );
}
