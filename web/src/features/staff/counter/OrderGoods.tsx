import { useTranslation } from "react-i18next";
import type { StaffOrder } from "@/api/staff/counter";
import { alike } from "@/features/basket/alike";
import { Badge, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { TwoLines } from "./OrderTable";
import { dotted, useWords } from "./words";

/** An order's lines that are not tickets. */
export function OrderGoods({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { money, when } = useWords();
  const rows = alike(order.lines.filter(({ place }) => !place));
  if (rows.length === 0) return null;
  return (
    <Panel title={t("goods.title")}>
      <Table
        label={t("goods.title")}
        rows={rows}
        rowKey={([{ key }]) => key}
        empty=""
        columns={[
          {
            title: t("goods.what"),
            cell: ([{ title, detail = "", for: occasion }]) => (
              <TwoLines
                first={title}
                second={dotted(detail, occasion?.title, occasion && when(occasion.startsAt))}
              />
            ),
          },
          {
            title: t("goods.count"),
            numeric: true,
            cell: (row) => (
              <>
                {row[0].gone && (
                  <Badge>{t(row[0].gone === "moved" ? "tickets.moved" : "status.returned")}</Badge>
                )}{" "}
                {row.length}
              </>
            ),
          },
          {
            title: t("columns.price"),
            numeric: true,
            cell: (row) => money(row.reduce((sum, { total }) => sum + total, 0)),
          },
        ]}
      />
    </Panel>
  );
}
