import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { drawBallot, drawQuery, type StaffBallot } from "@/api/staff/ballots";
import { AskFirst } from "@/features/staff/kit/AskFirst";
import { DateName } from "@/features/staff/kit/DateName";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Loading } from "@/ui/Page";

/** What the draw will give, and the button that carries it out. */
export function DrawPanel({ ballot }: { ballot: StaffBallot }) {
  const { t } = useTranslation("staff-special");
  const { data: preview, error, isPending, refetch } = useQuery(drawQuery(ballot));
  const dateCell = (id: string) => (
    <>
      <DateName untitled id={id} />{" "}
      {ballot.terms.dates.some((date) => date.performanceId === id && date.dressRehearsal) && (
        <Badge>{t("ballot.dressRehearsal")}</Badge>
      )}
    </>
  );
  const draw = (fingerprint: string) =>
    drawBallot(ballot.id, fingerprint).catch(async (refusal: unknown) => {
      if (codeOf(refusal) === "draw_changed") await refetch();
      throw refusal;
    });

  return (
    <Panel
      title={t("draw.title")}
      actions={
        preview && (
          <AskFirst
            main
            action={t("draw.go")}
            title={t("draw.question")}
            act={() => draw(preview.fingerprint)}
          >
            <p>{t("draw.text", { winners: preview.winners, losers: preview.losers })}</p>
          </AskFirst>
        )
      }
    >
      <Hint>{t("draw.hint")}</Hint>
      <Failure error={error} />
      {isPending && <Loading />}
      {preview && (
        <>
          <Table
            label={t("dates")}
            rows={preview.dates}
            rowKey={({ performanceId }) => performanceId}
            empty={t("noDates")}
            columns={[
              { title: t("draw.date"), cell: ({ performanceId }) => dateCell(performanceId) },
              ...(["room", "wanted", "tickets", "winners"] as const).map((name) => ({
                title: t(`draw.${name}`),
                numeric: true,
                cell: (share: (typeof preview.dates)[number]) => share[name],
              })),
            ]}
          />
          <Table
            label={t("draw.turns")}
            rows={preview.turns.map((turn, index) => ({ ...turn, number: index + 1 }))}
            rowKey={({ number }) => number}
            empty={t("draw.nobody")}
            columns={[
              { title: t("draw.turn"), cell: ({ number }) => number },
              { title: t("draw.name"), cell: ({ name }) => name },
              {
                title: t("draw.gets"),
                cell: ({ performanceId }) => (performanceId ? dateCell(performanceId) : t("draw.nothing")),
              },
              { title: t("draw.choice"), numeric: true, cell: ({ choice }) => choice },
              { title: t("ballot.wanted"), numeric: true, cell: ({ tickets }) => tickets },
            ]}
          />
          {preview.turns.length < ballot.entries && (
            <Hint>{t("draw.more", { shown: preview.turns.length })}</Hint>
          )}
        </>
      )}
    </Panel>
  );
}
