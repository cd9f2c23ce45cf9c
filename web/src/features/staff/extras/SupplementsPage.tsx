import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteSupplement, type Supplement, setExternal, supplementsQuery } from "@/api/staff/extras";
import { useFormats, useVenue } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { Fields, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useWish } from "@/lib/useWish";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { RowButtons, SellingBadges } from "./ItemParts";
import { SupplementSheet } from "./SupplementSheet";
import { Tabs } from "./Tabs";

export function SupplementsPage() {
  const { t } = useTranslation(["staff-extras", "staff"]);
  const { money } = useFormats();
  const venue = useVenue();
  const { items, events } = useSuspenseQuery(supplementsQuery).data;
  const [editing, setEditing] = useState<{ item?: Supplement }>();
  const marking = useMutation({ mutationFn: setExternal });
  const [marked, mark] = useWish(marking);
  const fee = money(venue.cloakroomFee);
  const titles = (ids: string[]) =>
    events.flatMap(({ id, title }) => (ids.includes(id) ? title : [])).join(", ");

  return (
    <StaffPage title={t("supplements.title")} lead={t("supplements.lead")}>
      <Tabs />
      {!venue.supplements && <Notice>{t("switchedOff")}</Notice>}
      <Panel
        title={t("supplements.items")}
        actions={<Button onClick={() => setEditing({})}>{t("supplements.new")}</Button>}
      >
        <Table
          label={t("supplements.items")}
          rows={items}
          rowKey={({ id }) => id}
          empty={t("supplements.none")}
          columns={[
            { title: t("name"), cell: ({ label }) => label },
            { title: t("supplements.type"), cell: ({ type }) => t(`supplements.types.${type}`) },
            {
              title: t("price"),
              numeric: true,
              cell: ({ type, price }) =>
                type === "cloakroom"
                  ? t("supplements.externalPrice", { price: money(price), fee })
                  : money(price),
            },
            {
              title: t("supplements.stock"),
              numeric: true,
              cell: ({ stock }) => stock ?? t("supplements.unlimited"),
            },
            {
              title: t("supplements.events"),
              cell: ({ eventIds }) => (eventIds.length > 0 ? titles(eventIds) : t("supplements.allEvents")),
            },
            { title: t("status"), cell: (item) => <SellingBadges {...item} /> },
            {
              title: t("staff:common.actions"),
              bare: true,
              cell: (item) => (
                <RowButtons
                  name={item.label}
                  onEdit={() => setEditing({ item })}
                  remove={() => deleteSupplement(item)}
                />
              ),
            },
          ]}
        />
      </Panel>
      <Panel title={t("external.title")}>
        <Hint>{events.length > 0 ? t("external.lead", { fee }) : t("external.none")}</Hint>
        <Failure error={marking.error} />
        <Fields>
          {events.map(({ id, title, external }) => (
            <Check
              key={id}
              label={title}
              checked={marked?.id === id ? marked.external : external}
              onChange={({ target }) => mark({ id, external: target.checked })}
            />
          ))}
        </Fields>
      </Panel>
      {editing && (
        <SupplementSheet item={editing.item} events={events} onDismiss={() => setEditing(undefined)} />
      )}
    </StaffPage>
  );
}
