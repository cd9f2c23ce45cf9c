import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteEntry, type Menu, type Point, type Sitting, type Sort, setupQuery } from "@/api/staff/food";
import { useFormats, useVenue } from "@/api/venue";
import styles from "@/features/staff/events/Events.module.css";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Badge, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { Button, buttonClass } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { useLabel } from "./Controls";
import { PointDialog, SittingDialog } from "./Dialogs";

type Entry = Menu | Point | Sitting;

const NEW_SITTING = { name: {}, onSale: true, minutesBefore: 120, capacity: 40, price: 0, vatClass: "food" };

export function SetupPage() {
  const { t } = useTranslation(["staff-food", "staff-events", "staff"]);
  const { money } = useFormats();
  const venue = useVenue();
  const label = useLabel();
  const { menus, points, sittings, halls } = useSuspenseQuery(setupQuery).data;
  const [point, setPoint] = useState<Point>();
  const [sitting, setSitting] = useState<Sitting>();
  const [deleting, setDeleting] = useState<{ sort: Sort; entry: Entry }>();

  const hallNames = (ids: string[]) =>
    halls.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(", ");
  const offered = (hallIds: string[], { performanceIds = [] }: Menu | Sitting) =>
    performanceIds.length > 0 ? t("onlyAt.count", { count: performanceIds.length }) : hallNames(hallIds);
  const named: Column<Entry> = {
    title: t("name"),
    cell: (entry) => (
      <>
        {label(entry.name)} {"onSale" in entry && !entry.onSale && <Badge>{t("offSale")}</Badge>}
      </>
    ),
  };
  const buttons = <T extends Entry>(sort: Sort, edit?: (entry: T) => void): Column<T> => ({
    title: t("staff:common.actions"),
    bare: true,
    cell(entry) {
      const name = label(entry.name);
      const editing = {
        "aria-label": t("staff-events:form.edit", { name }),
        children: t("staff:common.edit"),
      };
      return (
        <div className={styles.rowButtons}>
          {edit ? (
            <Button look="quiet" onClick={() => edit(entry)} {...editing} />
          ) : (
            <Link
              to="/staff/food/menus/$menuId"
              params={{ menuId: entry.id ?? "" }}
              className={buttonClass("quiet")}
              {...editing}
            />
          )}
          <Button
            look="icon"
            aria-label={t("staff-events:form.remove", { name })}
            onClick={() => setDeleting({ sort, entry })}
          >
            <Icon name="close" />
          </Button>
        </div>
      );
    },
  });

  return (
    <StaffPage title={t("title")} lead={t("lead")}>
      <Panel
        title={t("menus.title")}
        actions={
          points.length > 0 && (
            <Link to="/staff/food/menus/$menuId" params={{ menuId: "new" }} className={buttonClass("plain")}>
              {t("menus.new")}
            </Link>
          )
        }
      >
        {!venue.foodAndDrink && <Hint>{t("menus.off")}</Hint>}
        <Table<Menu>
          label={t("menus.title")}
          rows={menus}
          rowKey={({ id = "" }) => id}
          empty={t(points.length > 0 ? "menus.none" : "menus.pointFirst")}
          columns={[
            named,
            {
              title: t("offered"),
              cell: (menu) =>
                offered(
                  points.flatMap(({ id = "", hallId }) => (menu.pointIds.includes(id) ? hallId : [])),
                  menu,
                ),
            },
            {
              title: t("menus.items"),
              numeric: true,
              cell: (menu) => menu.categories.flatMap(({ items }) => items).length,
            },
            { title: t("menus.lastOrder"), numeric: true, cell: (menu) => menu.lastOrderMinutes },
            buttons("menus"),
          ]}
        />
      </Panel>
      <Panel
        title={t("points.title")}
        actions={
          <Button onClick={() => setPoint({ name: {}, hallId: halls[0]?.id ?? "" })}>
            {t("points.new")}
          </Button>
        }
      >
        <Table<Point>
          label={t("points.title")}
          rows={points}
          rowKey={({ id = "" }) => id}
          empty={t("points.none")}
          columns={[
            named,
            { title: t("hall"), cell: ({ hallId }) => hallNames([hallId]) },
            {
              title: t("points.sections"),
              cell: ({ sections }) => sections?.join(", ") || t("points.everyone"),
            },
            buttons<Point>("points", setPoint),
          ]}
        />
      </Panel>
      <Panel
        title={t("sittings.title")}
        actions={
          <Button onClick={() => setSitting({ ...NEW_SITTING, hallIds: [] })}>{t("sittings.new")}</Button>
        }
      >
        <Hint>
          {venue.tableBooking
            ? t("sittings.windows", { days: venue.tableDays, minutes: venue.tableMinutes })
            : t("sittings.off")}
        </Hint>
        <Table<Sitting>
          label={t("sittings.title")}
          rows={sittings}
          rowKey={({ id = "" }) => id}
          empty={t("sittings.none")}
          columns={[
            named,
            { title: t("offered"), cell: (row) => offered(row.hallIds, row) },
            { title: t("sittings.minutesBefore"), numeric: true, cell: (row) => row.minutesBefore },
            { title: t("sittings.capacity"), numeric: true, cell: (row) => row.capacity },
            { title: t("sittings.price"), numeric: true, cell: (row) => money(row.price) },
            buttons<Sitting>("sittings", setSitting),
          ]}
        />
      </Panel>
      {point && <PointDialog stored={point} halls={halls} onDismiss={() => setPoint(undefined)} />}
      {sitting && <SittingDialog stored={sitting} halls={halls} onDismiss={() => setSitting(undefined)} />}
      {deleting && <Delete {...deleting} onDismiss={() => setDeleting(undefined)} />}
    </StaffPage>
  );
}

function Delete({ sort, entry, onDismiss }: { sort: Sort; entry: Entry; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-food", "staff-events"]);
  const label = useLabel();
  const deleting = useMutation({ mutationFn: () => deleteEntry(sort, entry), onSuccess: onDismiss });
  return (
    <Confirm
      title={t("staff-events:deletion.title", { name: label(entry.name) })}
      action={t("staff-events:deletion.act")}
      busy={deleting.isPending}
      error={deleting.error}
      onConfirm={deleting.mutate}
      onDismiss={onDismiss}
    >
      <p>{t(sort === "points" ? "points.deletion" : "deletion")}</p>
    </Confirm>
  );
}
