import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { DoorTicket } from "@/api/documents";
import { useMoment } from "@/features/events/useSaleText";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Eyebrow } from "@/ui/Page";
import styles from "./Documents.module.css";
import { selfServed, type Visit } from "./performances";
import { SeatRow } from "./SeatRow";

export function Visits({ visits }: { visits: Visit[] }) {
  const { t } = useTranslation("tickets");
  return (
    <ul className={styles.list}>
      {visits.map(({ key, papers, first, tickets }, at) => (
        <li key={key} className={styles.visit}>
          <div className={styles.head}>
            <PerformanceHeading ticket={first} />
            <Link
              to="/tickets"
              search={{ order: papers.orderToken, performance: first.performanceId }}
              className={buttonClass(at === 0 ? "main" : "plain")}
            >
              {t("show")}
            </Link>
          </div>
          {first.cancelled && <Notice>{t("cancelled")}</Notice>}
          {!selfServed(papers) && (
            <p className={styles.soft}>{t(papers.delivery === "post" ? "posted" : "collected")}</p>
          )}
          <ul>
            {tickets.map((ticket) => (
              <SeatRow key={ticket.seat} ticket={ticket} shareable={papers.shareable} />
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

export function PerformanceHeading({ ticket }: { ticket: DoorTicket }) {
  const moment = useMoment();
  return (
    <div>
      <Eyebrow>{ticket.place.hall}</Eyebrow>
      <h2>{ticket.title}</h2>
      <p className={styles.when}>{moment(ticket.place.startsAt)}</p>
    </div>
  );
}
