import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Subscription } from "@/api/prepaid";
import { customerSubscriptionsQuery, extendSubscription } from "@/api/staff/prepaid";
import { useFormats } from "@/api/venue";
import { FormSheet } from "@/features/staff/counter/FormSheet";
import { Failure } from "@/features/staff/kit/Failure";
import { TimeField } from "@/features/staff/kit/Inputs";
import { Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { OrderLink } from "@/features/staff/returns/OrderLink";
import { Button } from "@/ui/Button";

/** Shows nothing for a customer who has never had one. */
export function CustomerSubscriptions({ customerId }: { customerId: string }) {
  const { t } = useTranslation(["staff-prepaid", "staff-extras", "staff"]);
  const { dateRange } = useFormats();
  const { data: rows, error } = useQuery(customerSubscriptionsQuery(customerId));
  const [extending, setExtending] = useState<Subscription>();
  if (!rows?.length) return <Failure error={error} />;
  return (
    <Panel title={t("title")}>
      <Table
        label={t("title")}
        rows={rows}
        rowKey={({ id }) => id}
        empty=""
        columns={[
          { title: t("staff-extras:name"), cell: ({ name }) => name },
          {
            title: t("staff-extras:status"),
            cell: ({ status, issuedAt, expiresAt }) => (
              <>
                <Badge tone={status === "active" ? "good" : undefined}>{t(`held.status.${status}`)}</Badge>
                <Hint>{dateRange(issuedAt, expiresAt)}</Hint>
              </>
            ),
          },
          ...(["general", "available", "inBaskets", "used"] as const).map((count) => ({
            title: t(`held.${count}`),
            numeric: true,
            cell: ({ vouchers }: Subscription) => vouchers[count],
          })),
          {
            title: t("held.order"),
            cell: ({ orderId, orderNumber }) => <OrderLink id={orderId} number={orderNumber} />,
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (row) =>
              row.status !== "refunded" && (
                <Button
                  look="quiet"
                  aria-label={t("held.extendOne", { name: row.name })}
                  onClick={() => setExtending(row)}
                >
                  {t("held.extend")}
                </Button>
              ),
          },
        ]}
      />
      {extending && (
        <Extend customerId={customerId} subscription={extending} onDismiss={() => setExtending(undefined)} />
      )}
    </Panel>
  );
}

function Extend(props: { customerId: string; subscription: Subscription; onDismiss: () => void }) {
  const { customerId, subscription, onDismiss } = props;
  const { t } = useTranslation("staff-prepaid");
  const [until, setUntil] = useState<string | undefined>(subscription.expiresAt);
  const saving = useMutation({
    mutationFn: () => extendSubscription(customerId, subscription.id, until ?? subscription.expiresAt),
    onSuccess: onDismiss,
  });
  return (
    <FormSheet
      title={t("held.extendOne", { name: subscription.name })}
      action={t("held.extend")}
      sending={saving}
      error={saving.error}
      onDismiss={onDismiss}
    >
      <TimeField required label={t("held.until")} value={until} onChange={setUntil} />
    </FormSheet>
  );
}
