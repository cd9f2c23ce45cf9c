import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { staffEventQuery } from "@/api/staff/events";
import { staffPerformancesQuery } from "@/api/staff/performances";
import type { PromoTerms } from "@/api/staff/promotions";
import { DateName } from "@/features/staff/kit/DateName";
import { Actions } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";

type Scope = Pick<PromoTerms, "eventIds" | "performanceIds">;

/** A list with an id added or taken out. An empty one is undefined, as the server gives it. */
export function toggled(ids: string[] | undefined, id: string): string[] | undefined {
  const next = ids?.includes(id) ? ids.filter((other) => other !== id) : [...(ids ?? []), id];
  return next.length > 0 ? next : undefined;
}

/** The events and dates that a code is for. */
export function ScopeFields({
  value,
  onChange,
}: {
  value: Scope & Pick<PromoTerms, "programmeId">;
  onChange: (change: Scope) => void;
}) {
  const { t } = useTranslation(["staff-promotions", "staff"]);
  const [picked, setPicked] = useState<string>();
  const found = useQuery({ ...staffPerformancesQuery({ id: picked }), enabled: picked !== undefined });
  const eventId = picked && found.data?.items[0]?.eventId;
  const rows = (["eventIds", "performanceIds"] as const).flatMap((list) =>
    (value[list] ?? []).map((id) => ({ list, id })),
  );
  const toggle = (list: keyof Scope, id: string) => onChange({ [list]: toggled(value[list], id) });
  const adder = (list: keyof Scope, id: string | undefined) => (
    <Button disabled={!id || value[list]?.includes(id)} onClick={() => id && toggle(list, id)}>
      {t(`scope.${list}`)}
    </Button>
  );

  return (
    <>
      <Table
        label={t("scope.title")}
        rows={rows}
        rowKey={({ list, id }) => list + id}
        empty={t(value.programmeId ? "scope.programme" : "scope.all")}
        columns={[
          {
            title: t("scope.only"),
            cell: ({ list, id }) => (list === "eventIds" ? <EventName id={id} /> : <DateName id={id} />),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            numeric: true,
            cell: ({ list, id }) => (
              <Button look="icon" aria-label={t("scope.remove")} onClick={() => toggle(list, id)}>
                <Icon name="close" />
              </Button>
            ),
          },
        ]}
      />
      <PerformancePicker value={picked} onChange={setPicked} />
      <Actions>
        {adder("performanceIds", picked)}
        {adder("eventIds", eventId)}
      </Actions>
    </>
  );
}

function EventName({ id }: { id: string }) {
  const { t } = useTranslation("staff-promotions");
  const { data, error } = useQuery(staffEventQuery(id));
  if (codeOf(error) === "event_not_found") return t("form.gone");
  return data ? t("scope.everyDate", { title: data.name }) : "…";
}
