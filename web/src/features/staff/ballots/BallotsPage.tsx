import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { ballotsQuery, type StaffBallot } from "@/api/staff/ballots";
import { useInstantText } from "@/features/staff/events/useTimeText";
import { Badge, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";

const TONES = { coming: undefined, open: "good", closed: "warn", drawing: "warn", drawn: undefined } as const;

export function StateBadge({ state }: Pick<StaffBallot, "state">) {
  const { t } = useTranslation("staff-special");
  return <Badge tone={TONES[state]}>{t(`ballot.states.${state}`)}</Badge>;
}

export function BallotsPage() {
  const { t } = useTranslation(["staff-special", "staff"]);
  const instantText = useInstantText();
  const { data: ballots } = useSuspenseQuery(ballotsQuery);
  return (
    <StaffPage
      title={t("staff:menu.ballots")}
      lead={t("ballot.lead")}
      actions={
        <Link to="/staff/ballots/$ballotId" params={{ ballotId: "new" }} className={buttonClass("main")}>
          {t("ballot.new")}
        </Link>
      }
    >
      <Table
        label={t("staff:menu.ballots")}
        rows={ballots}
        rowKey={({ id }) => id}
        empty={t("ballot.none")}
        columns={[
          {
            title: t("ballot.event"),
            cell: ({ id, title }) => (
              <Link to="/staff/ballots/$ballotId" params={{ ballotId: id }}>
                {title}
              </Link>
            ),
          },
          { title: t("ballot.state"), cell: ({ state }) => <StateBadge state={state} /> },
          { title: t("ballot.closesAt"), cell: ({ terms }) => instantText(terms.closesAt) },
          { title: t("ballot.entries"), numeric: true, cell: ({ entries }) => entries },
          { title: t("ballot.wanted"), numeric: true, cell: ({ tickets }) => tickets },
          {
            title: t("ballot.winners"),
            numeric: true,
            cell: ({ won, state }) => (state === "drawn" ? won : ""),
          },
        ]}
      />
    </StaffPage>
  );
}
