import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type ApiToken, issueToken, revokeToken, teamQuery, tokensQuery } from "@/api/staff/access";
import { useMe } from "@/api/staff/me";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import styles from "./Access.module.css";
import { FormDialog, useRefusal } from "./Form";
import { Moment } from "./Moment";
import { Secret, ShownOnce } from "./Secret";

const LIVES_IN_DAYS = [1, 30, 90, 365];

export function TokensPanel() {
  const { t } = useTranslation(["staff-access", "staff"]);
  const { items } = useSuspenseQuery(tokensQuery).data;
  const [issuing, setIssuing] = useState(false);
  const [revoking, setRevoking] = useState<ApiToken>();
  const momentOrNever = (at?: string) => (at ? <Moment at={at} /> : t("team.never"));

  const columns: Column<ApiToken>[] = [
    {
      title: t("tokens.name"),
      cell: ({ name, email }) => (
        <>
          {name}
          <span className={styles.second}>{email}</span>
        </>
      ),
    },
    { title: t("tokens.lastUsed"), cell: ({ lastUsedAt }) => momentOrNever(lastUsedAt) },
    {
      title: t("tokens.expires"),
      cell: ({ expired, expiresAt }) =>
        expired ? <Badge tone="warn">{t("tokens.expired")}</Badge> : momentOrNever(expiresAt),
    },
    {
      title: t("staff:common.actions"),
      bare: true,
      numeric: true,
      cell: (token) => (
        <Button
          look="quiet"
          aria-label={`${t("tokens.revoke")} ${token.name}`}
          onClick={() => setRevoking(token)}
        >
          {t("tokens.revoke")}
        </Button>
      ),
    },
  ];

  return (
    <Panel
      title={t("tokens.title")}
      actions={<Button onClick={() => setIssuing(true)}>{t("tokens.new")}</Button>}
    >
      <Hint>{t("tokens.lead")}</Hint>
      <Table
        label={t("tokens.title")}
        columns={columns}
        rows={items}
        rowKey={({ id }) => id}
        empty={t("tokens.none")}
      />
      {issuing && <IssueDialog onDismiss={() => setIssuing(false)} />}
      {revoking && <RevokeDialog token={revoking} onDismiss={() => setRevoking(undefined)} />}
    </Panel>
  );
}

function IssueDialog({ onDismiss }: { onDismiss: () => void }) {
  const { t } = useTranslation(["staff-access", "staff"]);
  const me = useMe();
  const { items } = useSuspenseQuery(teamQuery).data;
  const issue = useMutation({ mutationFn: issueToken });
  const { field, rest } = useRefusal(issue.error, "name");
  if (issue.data)
    return (
      <ShownOnce title={t("tokens.ready")} onDismiss={onDismiss}>
        <p>{t("tokens.readyLead")}</p>
        <Secret label={t("tokens.secret")} value={issue.data.secret} />
      </ShownOnce>
    );
  return (
    <FormDialog
      title={t("tokens.new")}
      action={t("tokens.issue")}
      sending={issue}
      onSend={(typed) =>
        issue.mutate({ name: typed("name"), memberId: typed("member"), days: Number(typed("days")) })
      }
      onDismiss={onDismiss}
    >
      <TextField {...field("name")} label={t("tokens.name")} autoComplete="off" />
      <SelectField name="member" label={t("tokens.member")} defaultValue={me.id}>
        {items.map(({ id, name, role }) => (
          <option key={id} value={id}>
            {name} ({t(`staff:roles.${role}`)})
          </option>
        ))}
      </SelectField>
      <SelectField name="days" label={t("tokens.expires")} defaultValue={90}>
        {LIVES_IN_DAYS.map((count) => (
          <option key={count} value={count}>
            {t("tokens.inDays", { count })}
          </option>
        ))}
        <option value={0}>{t("team.never")}</option>
      </SelectField>
      {rest}
    </FormDialog>
  );
}

function RevokeDialog({ token, onDismiss }: { token: ApiToken; onDismiss: () => void }) {
  const { t } = useTranslation("staff-access");
  const revoke = useMutation({ mutationFn: () => revokeToken(token.id), onSuccess: onDismiss });
  return (
    <Confirm
      title={t("tokens.revokeTitle", { name: token.name })}
      action={t("tokens.revoke")}
      onConfirm={() => revoke.mutate()}
      onDismiss={onDismiss}
      busy={revoke.isPending}
      error={revoke.error}
    >
      <p>{t("tokens.revokeLead")}</p>
      <p>
        {t("tokens.lastUsed")}: {token.lastUsedAt ? <Moment at={token.lastUsedAt} /> : t("team.never")}
      </p>
    </Confirm>
  );
}
