import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { timeUntil } from "@/api/serverClock";
import type { EventDate } from "@/api/staff/events";
import { Badge } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import styles from "./Events.module.css";
import { PublishingBadge } from "./Publishing";
import { useInstantText } from "./useTimeText";

/** The first thing that keeps a date from being on sale, or that it is. */
export function DateStatus({ date, eventHidden }: { date: EventDate; eventHidden?: boolean }) {
  const { t } = useTranslation("staff-events");
  const instantText = useInstantText();
  const { sale, saleFrom, publishing } = date;
  if (sale === "cancelled") return <Badge tone="bad">{t("sale.cancelled")}</Badge>;
  if (sale === "passed") return <Badge>{t("sale.passed")}</Badge>;
  if (publishing.state !== "published") return <PublishingBadge publishing={publishing} />;
  if (eventHidden) return <Badge>{t("sale.waitsForEvent")}</Badge>;
  if (date.paused) return <Badge tone="warn">{t("sale.paused")}</Badge>;
  if (sale === "tickets") return <Badge tone="good">{t("sale.tickets")}</Badge>;
  if (sale === "priority") return <Badge tone="warn">{t("sale.priority")}</Badge>;
  if (timeUntil(saleFrom) > 0)
    return <Badge tone="warn">{t("sale.opens", { time: instantText(saleFrom) })}</Badge>;
  return <Badge>{t("sale.closed")}</Badge>;
}

interface Props {
  dates: EventDate[];
  empty: string;
  /** They are of one event, which is published or not. Otherwise each is named. */
  event?: { hidden: boolean };
}

export function DatesTable({ dates, empty, event }: Props) {
  const { t } = useTranslation("staff-events");
  const instantText = useInstantText();
  return (
    <Table<EventDate>
      label={t("dates.title")}
      rows={dates}
      rowKey={({ id }) => id}
      empty={empty}
      columns={[
        {
          title: t("dates.start"),
          cell: ({ id, startsAt }) => (
            <Link
              to="/staff/performances/$performanceId"
              params={{ performanceId: id }}
              className={styles.whole}
            >
              {instantText(startsAt)}
            </Link>
          ),
        },
        event
          ? {
              title: t("dates.status"),
              cell: (date) => <DateStatus date={date} eventHidden={event.hidden} />,
            }
          : { title: t("events.event"), cell: ({ title }) => title },
        { title: t("terms.hall"), cell: ({ hall }) => <span className={styles.whole}>{hall}</span> },
        ...(event
          ? [
              {
                title: t("terms.priceTable"),
                cell: ({ priceTable }: EventDate) => (
                  <span className={styles.whole}>{priceTable || t("terms.ownPrices")}</span>
                ),
              },
            ]
          : []),
        { title: t("dates.sold"), numeric: true, cell: ({ sold, seatCount }) => `${sold} / ${seatCount}` },
      ]}
    />
  );
}
