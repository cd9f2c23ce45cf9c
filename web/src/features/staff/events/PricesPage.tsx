import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { priceTablesQuery, priceTypesQuery } from "@/api/staff/prices";
import { useFormats } from "@/api/venue";
import { Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";
import styles from "./Events.module.css";
import { useVatName } from "./PriceList";
import { PriceTypes } from "./PriceTypes";
import { VatRates } from "./VatRates";

export function PricesPage() {
  const { t } = useTranslation("staff-events");
  const { money } = useFormats();
  const vatName = useVatName();
  const { data: tables } = useSuspenseQuery(priceTablesQuery);
  const usual = useSuspenseQuery(priceTypesQuery).data.find((type) => type.default);

  return (
    <StaffPage title={t("prices.title")} lead={t("prices.lead")}>
      <Split>
        <PriceTypes />
        <VatRates />
      </Split>
      <Panel
        title={t("tables.title")}
        actions={
          <Link to="/staff/prices/$tableId" params={{ tableId: "new" }} className={buttonClass("main")}>
            {t("tables.new")}
          </Link>
        }
      >
        <Table
          label={t("tables.title")}
          rows={tables}
          rowKey={({ id }) => id}
          empty={t("tables.none")}
          columns={[
            {
              title: t("form.name"),
              cell: ({ id, name }) => (
                <Link to="/staff/prices/$tableId" params={{ tableId: id }} className={styles.whole}>
                  {name}
                </Link>
              ),
            },
            {
              title: usual?.label ?? t("prices.title"),
              cell({ bands }) {
                const amounts = bands.flatMap(({ amounts }) => amounts[usual?.id ?? ""] ?? []);
                const ends = amounts.length > 0 ? [Math.min(...amounts), Math.max(...amounts)] : [];
                return <span className={styles.whole}>{[...new Set(ends)].map(money).join(" – ")}</span>;
              },
            },
            { title: t("vat.class"), cell: ({ vatClass }) => vatName(vatClass) },
            {
              title: t("tables.fee"),
              cell: ({ bookingFee }) => (bookingFee === undefined ? t("tables.venueFee") : money(bookingFee)),
            },
            { title: t("tables.upcoming"), numeric: true, cell: ({ upcoming }) => upcoming },
          ]}
        />
      </Panel>
    </StaffPage>
  );
}
