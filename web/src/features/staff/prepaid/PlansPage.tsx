import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Choice, deletePlan, type Plan, plansQuery } from "@/api/staff/prepaid";
import { useFormats, useVenue } from "@/api/venue";
import { dotted } from "@/features/staff/counter/words";
import { RowButtons } from "@/features/staff/extras/ItemParts";
import { Badge, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { PlanSheet } from "./PlanSheet";

const names = (ids: string[], choices: Choice[]) =>
  ids.map((id) => choices.find((choice) => choice.id === id)?.name ?? id).join(", ");

export function PlansPage() {
  const { t } = useTranslation(["staff-prepaid", "staff-extras", "staff"]);
  const { money, dateRange } = useFormats();
  const { ticketSubscriptions } = useVenue();
  const { items, events, bands, priceTypes } = useSuspenseQuery(plansQuery).data;
  const [editing, setEditing] = useState<{ plan?: Plan }>();
  const actions = (
    <>
      <Link to="/staff/reports" search={{ report: "ticket-subscriptions" }} className={buttonClass("plain")}>
        {t("report")}
      </Link>
      <Button look="main" onClick={() => setEditing({})}>
        {t("new")}
      </Button>
    </>
  );
  return (
    <StaffPage title={t("title")} lead={t("lead")} actions={actions}>
      {!ticketSubscriptions && <Notice>{t("staff-extras:switchedOff")}</Notice>}
      <Panel title={t("plans")}>
        <Table
          label={t("plans")}
          rows={items}
          rowKey={({ id }) => id}
          empty={t("none")}
          columns={[
            { title: t("staff-extras:name"), cell: ({ label }) => label },
            { title: t("vouchers"), numeric: true, cell: ({ vouchers }) => vouchers },
            { title: t("staff-extras:price"), numeric: true, cell: ({ price }) => money(price) },
            {
              title: t("structure"),
              cell: (plan) => (
                <>
                  {plan.eventIds.length > 0
                    ? t("eventCount", { count: plan.eventIds.length })
                    : t("all.eventIds")}
                  <Hint>
                    {dotted(
                      names(plan.bands, bands) || t("all.bands"),
                      names(plan.priceTypeIds, priceTypes) || t("all.priceTypeIds"),
                    )}
                  </Hint>
                </>
              ),
            },
            {
              title: t("validity"),
              cell: ({ months, endsAt }) => (
                <>
                  {t("monthCount", { count: months })}
                  {endsAt && <Hint>{t("atMost", { date: dateRange(endsAt, endsAt) })}</Hint>}
                </>
              ),
            },
            { title: t("sold"), numeric: true, cell: ({ sold }) => sold },
            {
              title: t("staff-extras:status"),
              cell: ({ onSale, ended }) =>
                onSale && !ended ? (
                  <Badge tone="good">{t("staff-extras:onSale")}</Badge>
                ) : (
                  <Badge>{t(ended ? "ended" : "staff-extras:offSale")}</Badge>
                ),
            },
            {
              title: t("staff:common.actions"),
              bare: true,
              cell: (plan) => (
                <RowButtons
                  name={plan.label}
                  onEdit={() => setEditing({ plan })}
                  remove={() => deletePlan(plan)}
                />
              ),
            },
          ]}
        />
      </Panel>
      {editing && (
        <PlanSheet
          plan={editing.plan}
          choices={{ eventIds: events, bands, priceTypeIds: priceTypes }}
          onDismiss={() => setEditing(undefined)}
        />
      )}
    </StaffPage>
  );
}
