import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { hallsQuery } from "@/api/staff/halls";
import {
  addPriceTable,
  changePriceTable,
  deletePriceTable,
  followersQuery,
  type NewPriceTable,
  type PriceTable,
  priceTablesQuery,
} from "@/api/staff/prices";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Facts, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { Button, buttonClass } from "@/ui/Button";
import { Message } from "@/ui/Page";
import { DatesTable } from "./DatesTable";
import { EditForm } from "./EditForm";
import { PriceTableFields } from "./PriceTableFields";

const contentOf = ({ name, vatClass, bookingFee, bands }: PriceTable): NewPriceTable => ({
  name,
  vatClass,
  bookingFee,
  bands,
});

export function PriceTablePage() {
  const { t } = useTranslation("staff-events");
  const { tableId } = useParams({ from: "/staff/prices/$tableId" });
  const { copy } = useSearch({ from: "/staff/prices/$tableId" });
  const { data: tables } = useSuspenseQuery(priceTablesQuery);
  if (tableId === "new") return <NewTable source={tables.find(({ id }) => id === copy)} />;
  const table = tables.find(({ id }) => id === tableId);
  return table ? (
    <StoredTable table={table} />
  ) : (
    <Message title={t("errors.price_table_not_found")} actions={<Back />} />
  );
}

function Back() {
  const { t } = useTranslation("staff-events");
  return (
    <Link to="/staff/prices" activeOptions={{ exact: true }}>
      {t("prices.title")}
    </Link>
  );
}

function NewTable({ source }: { source: PriceTable | undefined }) {
  const { t } = useTranslation("staff-events");
  const navigate = useNavigate();
  const bands = useSuspenseQuery(hallsQuery).data.items[0]?.bands ?? [""];
  const draft = useDraft<NewPriceTable>(
    source
      ? { ...contentOf(source), name: "" }
      : { name: "", vatClass: "admission", bands: bands.map((name) => ({ name, amounts: {} })) },
    0,
  );
  const saving = useMutation({
    mutationFn: () => addPriceTable(draft.value),
    onSuccess: () => navigate({ to: "/staff/prices", ignoreBlocker: true }),
  });
  return (
    <StaffPage title={t("tables.new")} above={<Back />}>
      <EditForm action={t("tables.create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <PriceTableFields value={draft.value} onChange={draft.set} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}

function StoredTable({ table }: { table: PriceTable }) {
  const { t } = useTranslation(["staff-events", "staff"]);
  const navigate = useNavigate();
  const draft = useDraft(contentOf(table), table.version);
  const followers = useQuery(followersQuery(table.id));
  const [asking, setAsking] = useState<"save" | "delete">();
  const close = () => setAsking(undefined);
  const saving = useMutation({
    mutationFn: () => changePriceTable(table.id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
    onSettled: close,
  });
  const deleting = useMutation({
    mutationFn: () => deletePriceTable(table),
    onSuccess: () => navigate({ to: "/staff/prices", ignoreBlocker: true }),
  });
  const dates = followers.data ?? [];
  const sum = (of: "sold" | "held") => dates.reduce((total, date) => total + date[of], 0);

  async function save() {
    const { data } = await followers.refetch();
    if (data?.length === 0) saving.mutate();
    else setAsking("save");
  }

  return (
    <StaffPage
      title={table.name}
      above={<Back />}
      actions={
        <>
          <Link
            to="/staff/prices/$tableId"
            params={{ tableId: "new" }}
            search={{ copy: table.id }}
            className={buttonClass("plain")}
          >
            {t("copy.open")}
          </Link>
          <Button onClick={() => setAsking("delete")}>{t("staff:common.delete")}</Button>
        </>
      }
    >
      <EditForm draft={draft} saving={saving} onSave={save}>
        <PriceTableFields value={draft.value} onChange={draft.set} error={saving.error} />
      </EditForm>
      <Panel title={t("tables.followers")}>
        <Failure error={followers.error} />
        {followers.data && <DatesTable dates={dates} empty={t("tables.noFollowers")} />}
      </Panel>
      {asking === "save" && (
        <Confirm
          title={t("tables.applyTitle", { count: dates.length })}
          action={t("tables.apply")}
          busy={saving.isPending || !followers.data}
          error={followers.error}
          onConfirm={saving.mutate}
          onDismiss={close}
        >
          <p>{t("tables.applyText")}</p>
          <Facts
            items={[
              [t("deletion.sold"), sum("sold")],
              [t("deletion.held"), sum("held")],
            ]}
          />
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm
          title={t("deletion.title", { name: table.name })}
          action={t("deletion.act")}
          busy={deleting.isPending}
          error={deleting.error}
          onConfirm={deleting.mutate}
          onDismiss={close}
        >
          <p>{t("tables.deleteText")}</p>
          <Facts items={[[t("tables.upcoming"), table.upcoming]]} />
        </Confirm>
      )}
    </StaffPage>
  );
}
