import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Appeal, deleteAppeal, deleteFund, type Fund, fundsQuery } from "@/api/staff/giving";
import { useFormats } from "@/api/venue";
import { dotted, useWords } from "@/features/staff/counter/words";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { FundLink, SmartLinks } from "@/features/staff/links/SmartLinks";
import { Button } from "@/ui/Button";
import { AppealSheet, FundSheet } from "./CauseSheets";
import { GivingPage } from "./GivingPage";

export function FundsPage() {
  const { t } = useTranslation("staff-giving");
  const { data: funds } = useSuspenseQuery(fundsQuery);
  const [adding, setAdding] = useState(false);
  const add = (
    <Button look="main" onClick={() => setAdding(true)}>
      {t("funds.new")}
    </Button>
  );
  return (
    <GivingPage tab="funds" actions={add}>
      {funds.items.map((fund) => (
        <FundPanel key={fund.id} fund={fund} />
      ))}
      {adding && <FundSheet onDismiss={() => setAdding(false)} />}
    </GivingPage>
  );
}

function FundPanel({ fund }: { fund: Fund }) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const { money } = useFormats();
  const { when } = useWords();
  // A sheet keeps the version that it was opened on.
  const [editing, setEditing] = useState<Fund>();
  const [appeal, setAppeal] = useState<{ before?: Appeal }>();
  const [doomed, setDoomed] = useState<Fund | Appeal>();
  const actions = (
    <>
      <Button onClick={() => setEditing(fund)}>{t("staff:common.edit")}</Button>
      <Button onClick={() => setAppeal({})}>{t("appeals.new")}</Button>
      <SmartLinks name={fund.label}>
        <FundLink fund={fund} />
      </SmartLinks>
      {!fund.main && (
        <Button look="quiet" onClick={() => setDoomed(fund)}>
          {t("staff:common.delete")}
        </Button>
      )}
    </>
  );
  const state = ({ closed, ended }: Appeal) => (closed || fund.closed ? "closed" : ended ? "ended" : "open");
  return (
    <Panel title={fund.label} actions={actions}>
      <Hint>
        <Badge tone={fund.closed ? undefined : "good"}>
          {t(fund.closed ? "states.closed" : "states.open")}
        </Badge>{" "}
        {dotted(
          fund.main && t("funds.main"),
          ...(fund.amounts ?? []).map(money),
          `/contributions?fund=${fund.id}`,
        )}
      </Hint>
      <Table
        label={t("appeals.of", { name: fund.label })}
        rows={fund.appeals}
        rowKey={({ id }) => id}
        empty={t("appeals.none")}
        columns={[
          {
            title: t("appeals.one"),
            cell: ({ id, label }) => <a href={`/contributions?appeal=${id}`}>{label}</a>,
          },
          {
            title: t("state"),
            cell: (one) => (
              <Badge tone={state(one) === "open" ? "good" : undefined}>{t(`states.${state(one)}`)}</Badge>
            ),
          },
          { title: t("appeals.ends"), cell: ({ endsAt }) => endsAt && when(endsAt) },
          { title: t("appeals.raised"), numeric: true, cell: ({ raised }) => money(raised) },
          { title: t("appeals.goal"), numeric: true, cell: ({ goal }) => (goal ? money(goal) : "") },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (one) => (
              <Actions>
                <Button look="quiet" onClick={() => setAppeal({ before: one })}>
                  {t("staff:common.edit")}
                </Button>
                <Button look="quiet" onClick={() => setDoomed(one)}>
                  {t("staff:common.delete")}
                </Button>
              </Actions>
            ),
          },
        ]}
      />
      {editing && <FundSheet before={editing} onDismiss={() => setEditing(undefined)} />}
      {appeal && <AppealSheet fund={fund} before={appeal.before} onDismiss={() => setAppeal(undefined)} />}
      {doomed && <Deletion cause={doomed} onDismiss={() => setDoomed(undefined)} />}
    </Panel>
  );
}

function Deletion({ cause, onDismiss }: { cause: Fund | Appeal; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const deleting = useMutation({
    mutationFn: () => ("appeals" in cause ? deleteFund(cause) : deleteAppeal(cause)),
    onSuccess: onDismiss,
  });
  return (
    <Confirm
      title={t("funds.deleteTitle", { name: cause.label })}
      action={t("staff:common.delete")}
      busy={deleting.isPending}
      error={deleting.error}
      onConfirm={() => deleting.mutate()}
      onDismiss={onDismiss}
    >
      <p>{t("funds.deleteText")}</p>
    </Confirm>
  );
}
