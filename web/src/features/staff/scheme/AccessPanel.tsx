import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type AccessCode, customerAccessQuery } from "@/api/staff/accessScheme";
import { useVenue } from "@/api/venue";
import { Particulars } from "@/features/staff/counter/Particulars";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { IssueSheet } from "./CodeSheets";

const TONES = { active: "good", unused: undefined, expired: "warn", renamed: "warn" } as const;

export function StateBadge({ state }: { state: AccessCode["state"] }) {
  const { t } = useTranslation("staff-giving");
  return <Badge tone={TONES[state]}>{t(`scheme.states.${state}`)}</Badge>;
}

/** A customer's registration and access needs, where the venue has the scheme. */
export function AccessPanel({ customer }: { customer: { id: string; firstName: string; lastName: string } }) {
  const { t } = useTranslation("staff-giving");
  const enabled = useVenue().accessScheme;
  const { data, error } = useQuery({ ...customerAccessQuery(customer.id), enabled });
  const [issuing, setIssuing] = useState(false);
  if (!enabled) return null;
  const code = data?.registration;
  const issue = code?.state !== "active" && (
    <Button onClick={() => setIssuing(true)}>{t("scheme.issue")}</Button>
  );
  return (
    <Panel title={t("scheme.title")} actions={issue}>
      <Failure error={error} />
      {code && (
        <p>
          <StateBadge state={code.state} /> {code.name} · {code.code}
        </p>
      )}
      {data && !code && <Hint>{t("scheme.notRegistered")}</Hint>}
      {data && (data.needs.length > 0 || data.note) && (
        <Particulars
          items={[
            [t("scheme.needsTitle"), data.needs.map((need) => t(`scheme.needs.${need}`)).join(", ")],
            [t("scheme.note"), data.note],
          ]}
        />
      )}
      {issuing && <IssueSheet holder={customer} onDismiss={() => setIssuing(false)} />}
    </Panel>
  );
}
