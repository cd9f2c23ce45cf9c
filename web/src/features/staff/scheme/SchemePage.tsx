import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type AccessCode, accessCodesQuery, revokeAccessCode } from "@/api/staff/accessScheme";
import { useFormats, useVenue } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Facts, Hint, Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import { StateBadge } from "./AccessPanel";
import { ExpirySheet, IssueSheet } from "./CodeSheets";

export function SchemePage() {
  const { t } = useTranslation("staff-giving");
  const { accessScheme } = useVenue();
  const [typed, setTyped] = useState("");
  const [issuing, setIssuing] = useState(false);
  const { data, error } = useQuery(accessCodesQuery(useSettled(typed)));
  const issue = (
    <Button look="main" onClick={() => setIssuing(true)}>
      {t("scheme.issue")}
    </Button>
  );
  return (
    <StaffPage title={t("scheme.title")} lead={accessScheme ? t("scheme.lead") : t("off")} actions={issue}>
      {data && (
        <Split>
          <Panel title={t("scheme.counts")}>
            <Facts
              items={[
                [t("scheme.states.active"), data.registered],
                [t("scheme.states.unused"), data.unused],
                [t("scheme.states.expired"), data.expired],
              ]}
            />
          </Panel>
          <Panel title={t("scheme.needsTitle")}>
            {data.needs.length === 0 && <Hint>{t("scheme.noNeeds")}</Hint>}
            <Facts items={data.needs.map(({ need, customers }) => [t(`scheme.needs.${need}`), customers])} />
          </Panel>
        </Split>
      )}
      <Panel title={t("scheme.codes")}>
        <TextField
          type="search"
          label={t("scheme.search")}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Failure error={error} />
        {data ? <Codes codes={data.items} /> : !error && <Loading />}
        {data?.more && <Hint>{t("scheme.more")}</Hint>}
      </Panel>
      {issuing && <IssueSheet onDismiss={() => setIssuing(false)} />}
    </StaffPage>
  );
}

function Codes({ codes }: { codes: AccessCode[] }) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const { dateRange } = useFormats();
  const [renewing, setRenewing] = useState<AccessCode>();
  const [doomed, setDoomed] = useState<AccessCode>();
  const revoking = useMutation({ mutationFn: revokeAccessCode, onSuccess: () => setDoomed(undefined) });
  return (
    <>
      <Table
        label={t("scheme.codes")}
        rows={codes}
        rowKey={({ id }) => id}
        empty={t("scheme.none")}
        columns={[
          {
            title: t("funds.name"),
            cell: ({ name, customerId }) =>
              customerId ? (
                <Link to="/staff/customers/$customerId" params={{ customerId }}>
                  {name}
                </Link>
              ) : (
                name
              ),
          },
          { title: t("scheme.code"), cell: ({ code }) => code },
          { title: t("state"), cell: ({ state }) => <StateBadge state={state} /> },
          { title: t("scheme.issued"), cell: ({ issuedAt }) => dateRange(issuedAt, issuedAt) },
          {
            title: t("scheme.expires"),
            cell: ({ expiresAt }) => expiresAt && dateRange(expiresAt, expiresAt),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (code) => (
              <Actions>
                <Button look="quiet" onClick={() => setRenewing(code)}>
                  {t("scheme.renew")}
                </Button>
                <Button look="quiet" onClick={() => setDoomed(code)}>
                  {t("scheme.revoke")}
                </Button>
              </Actions>
            ),
          },
        ]}
      />
      {renewing && <ExpirySheet code={renewing} onDismiss={() => setRenewing(undefined)} />}
      {doomed && (
        <Confirm
          title={t("scheme.revokeTitle", { name: doomed.name })}
          action={t("scheme.revoke")}
          busy={revoking.isPending}
          error={revoking.error}
          onConfirm={() => revoking.mutate(doomed.id)}
          onDismiss={() => setDoomed(undefined)}
        >
          <p>{t("scheme.revokeText")}</p>
        </Confirm>
      )}
    </>
  );
}
