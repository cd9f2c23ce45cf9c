import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { OrderSummary } from "@/api/staff/counter";
import { Badge, Hint } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import styles from "./Counter.module.css";
import { dotted, useWords } from "./words";

type Standing = Pick<OrderSummary, "status" | "returned" | "collected" | "holdUntil"> & { delivery?: string };

export function OrderStatus({ status, returned, collected, holdUntil, delivery }: Standing) {
  const { t } = useTranslation("staff-counter");
  const { when } = useWords();
  if (holdUntil) return <Badge tone="warn">{t("status.until", { time: when(holdUntil) })}</Badge>;
  if (status !== "confirmed")
    return <Badge tone={status === "unfulfilled" ? "bad" : undefined}>{t(`status.${status}`)}</Badge>;
  if (returned) return <Badge>{t("status.returned")}</Badge>;
  if (collected)
    return <Badge tone="good">{t(delivery === "post" ? "status.posted" : "status.collected")}</Badge>;
  if (delivery === "collect" || delivery === "post")
    return <Badge tone="warn">{t(`status.${delivery}`)}</Badge>;
  return <Badge tone="good">{t("status.confirmed")}</Badge>;
}

interface Props {
  label: string;
  orders: OrderSummary[];
  empty: string;
  /** The list is cut short. */
  more?: boolean;
}

export function OrderTable({ label, orders, empty, more }: Props) {
  const { t } = useTranslation("staff-counter");
  const { money, when } = useWords();
  return (
    <div className={styles.wide}>
      <Table
        label={label}
        rows={orders}
        rowKey={({ id }) => id}
        empty={empty}
        columns={[
          {
            title: t("columns.order"),
            cell: ({ id, number }) => (
              <Link to="/staff/orders/$orderId" params={{ orderId: id }} className={styles.key}>
                {number || t("order.unnumbered")}
              </Link>
            ),
          },
          {
            title: t("columns.booker"),
            cell: ({ name, email }) => <TwoLines first={name || t("order.nameless")} second={email} />,
          },
          {
            title: t("columns.performance"),
            cell: ({ title, startsAt, performances }) => (
              <TwoLines
                first={title}
                second={dotted(
                  startsAt && when(startsAt),
                  performances > 1 && t("order.andMore", { count: performances - 1 }),
                )}
              />
            ),
          },
          { title: t("columns.status"), cell: (order) => <OrderStatus {...order} /> },
          { title: t("columns.tickets"), numeric: true, cell: ({ tickets }) => tickets },
          { title: t("columns.total"), numeric: true, cell: ({ total }) => money(total) },
        ]}
      />
      {more && <Hint>{t("search.more", { count: orders.length })}</Hint>}
    </div>
  );
}

export const TwoLines = ({ first, second }: { first: string; second?: string }) => (
  <span className={styles.twoLines}>
    <span>{first}</span> {second && <small>{second}</small>}
  </span>
);
