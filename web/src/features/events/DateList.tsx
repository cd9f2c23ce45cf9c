import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { isOnSale, type Performance } from "@/api/catalogue";
import { useUnlocked } from "@/api/promotions";
import { queueBefore } from "@/api/queue";
import { useFormats } from "@/api/venue";
import { buttonClass } from "@/ui/Button";
import { AvailabilityLabel } from "./AvailabilityLabel";
import styles from "./DateList.module.css";
import { GateLink, gateOf } from "./GateLink";

interface Props {
  performances: Performance[];
  /** The dates are of different events, so each is named. */
  titled?: boolean;
}

export function DateList({ performances, titled = false }: Props) {
  return (
    <ul className={styles.list}>
      {performances.map((performance) => (
        <DateRow key={performance.id} offered={performance} titled={titled} />
      ))}
    </ul>
  );
}

function DateRow({ offered, titled }: { offered: Performance; titled: boolean }) {
  const { t } = useTranslation();
  const { performance } = useUnlocked(offered);
  const formats = useFormats();
  const { startsAt, availability } = performance;
  const { day, month, weekday } = formats.dateParts(startsAt);
  const params = { event: performance.eventSlug, instance: performance.id };
  const time = `${weekday} ${formats.time(startsAt)}`;
  const date = formats.longDate(startsAt);
  const queued = queueBefore(performance) !== undefined;
  const action = t(queued ? "performance.queue" : "availability.tickets");

  return (
    <li
      className={styles.row}
      data-over={availability === "passed" || availability === "cancelled" || undefined}
    >
      <Link to="/events/$event/$instance" params={params} className={styles.about}>
        <time dateTime={startsAt} className={styles.date}>
          <b>{day}</b> {month}
        </time>{" "}
        <span className={styles.words}>
          <span className={titled ? styles.title : styles.time}>{titled ? performance.title : time}</span>{" "}
          <span className={styles.detail}>
            {titled && `${time} · `}
            {performance.hall.name}
            {performance.ballot === "dressRehearsal" && ` · ${t("performance.dressRehearsal")}`}
          </span>
          {availability === "limited" && <AvailabilityLabel availability={availability} />}
        </span>
      </Link>
      {isOnSale(performance) || queued ? (
        <Link
          to="/events/$event/$instance/syos/{-$view}"
          params={params}
          className={`${buttonClass("plain")} ${styles.action}`}
          aria-label={`${action}: ${performance.title}, ${date} ${formats.time(startsAt)}`}
        >
          {action}
        </Link>
      ) : gateOf(performance) ? (
        <GateLink
          performance={performance}
          className={`${buttonClass("plain")} ${styles.action}`}
          about={`${performance.title}, ${date} ${formats.time(startsAt)}`}
        />
      ) : availability === "priority" ? (
        <Link
          to="/events/$event/$instance/priority"
          params={params}
          className={`${buttonClass("plain")} ${styles.action}`}
          aria-label={`${t("availability.priority")}: ${performance.title}, ${date} ${formats.time(startsAt)}`}
        >
          {t("availability.priority")}
        </Link>
      ) : (
        <AvailabilityLabel availability={availability} />
      )}
    </li>
  );
}
