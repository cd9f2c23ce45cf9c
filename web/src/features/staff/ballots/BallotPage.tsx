import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  addBallot,
  type BallotTerms,
  ballotEntriesQuery,
  ballotFiles,
  callOffBallot,
  changeBallot,
  closeBallot,
  type StaffBallot,
  staffBallotQuery,
} from "@/api/staff/ballots";
import { EditForm } from "@/features/staff/events/EditForm";
import { AskFirst } from "@/features/staff/kit/AskFirst";
import { Done, Facts, Hint, StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { ReportView } from "@/features/staff/reports/ReportView";
import { Redirect } from "@/lib/Redirect";
import { BallotFields } from "./BallotFields";
import styles from "./Ballots.module.css";
import { StateBadge } from "./BallotsPage";
import { DrawPanel } from "./DrawPanel";

export function BallotPage() {
  const { ballotId } = useParams({ from: "/staff/ballots/$ballotId" });
  return ballotId === "new" ? <NewBallot /> : <StoredBallot key={ballotId} id={ballotId} />;
}

function Back() {
  const { t } = useTranslation("staff");
  return (
    <Link to="/staff/ballots" activeOptions={{ exact: true }}>
      {t("menu.ballots")}
    </Link>
  );
}

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

function usualTerms(): BallotTerms {
  const now = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  const [opensAt = "", closesAt = ""] = [now, now + WEEK_MS].map((ms) => new Date(ms).toISOString());
  return { opensAt, closesAt, mostTickets: 2, payHours: 72, dates: [] };
}

function NewBallot() {
  const { t } = useTranslation("staff-special");
  const [blank] = useState(usualTerms);
  const draft = useDraft(blank, 0);
  const saving = useMutation({ mutationFn: () => addBallot(draft.value) });
  const refusal = useRefusals(saving.error);
  if (saving.isSuccess)
    return (
      <Redirect to="/staff/ballots/$ballotId" params={{ ballotId: saving.data.id }} replace ignoreBlocker />
    );
  return (
    <StaffPage title={t("ballot.new")} above={<Back />}>
      <EditForm action={t("ballot.create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <BallotFields value={draft.value} onChange={draft.set} refusal={refusal} />
      </EditForm>
    </StaffPage>
  );
}

function StoredBallot({ id }: { id: string }) {
  const { t } = useTranslation("staff-special");
  const navigate = useNavigate();
  const { data: ballot } = useSuspenseQuery(staffBallotQuery(id));
  const entries = useQuery(ballotEntriesQuery(ballot));
  const { state, won, lost } = ballot;
  const drawn = state === "drawing" || state === "drawn";
  const figures: [string, number][] = [
    [t("ballot.entries"), ballot.entries],
    [t("ballot.wanted"), ballot.tickets],
    [t("ballot.winners"), won],
    [t("ballot.losers"), lost],
  ];
  return (
    <StaffPage
      title={ballot.title}
      above={<Back />}
      lead={<StateBadge state={state} />}
      actions={
        !drawn && (
          <>
            <AskFirst
              action={t("ballot.callOff")}
              title={t("ballot.callOffTitle")}
              act={() =>
                callOffBallot(ballot).then(() => navigate({ to: "/staff/ballots", ignoreBlocker: true }))
              }
            >
              <p>{t("ballot.callOffText", { entries: ballot.entries })}</p>
            </AskFirst>
            {state === "open" && (
              <AskFirst action={t("ballot.close")} title={t("ballot.closeTitle")} act={() => closeBallot(id)}>
                <p>{t("ballot.closeText")}</p>
              </AskFirst>
            )}
          </>
        )
      }
    >
      <Facts items={figures.slice(0, drawn ? 4 : 2)} />
      <Hint>
        {t(ballot.seed ? "ballot.seed" : "ballot.seedHash")}{" "}
        <code className={styles.seal}>{ballot.seed ?? ballot.seedHash}</code>
      </Hint>
      <Done>{drawn && t(`ballot.${state}`, { done: won + lost, all: ballot.entries })}</Done>
      {state === "closed" && <DrawPanel ballot={ballot} />}
      {!drawn && <Terms ballot={ballot} />}
      <ReportView query={entries} files={ballotFiles(id)} />
    </StaffPage>
  );
}

function Terms({ ballot }: { ballot: StaffBallot }) {
  const draft = useDraft(ballot.terms, ballot.version);
  const saving = useMutation({
    mutationFn: () => changeBallot(ballot.id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
  });
  const refusal = useRefusals(saving.error);
  return (
    <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
      <BallotFields value={draft.value} onChange={draft.set} refusal={refusal} />
    </EditForm>
  );
}
