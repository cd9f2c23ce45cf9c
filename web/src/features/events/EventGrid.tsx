import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { EventSummary } from "@/api/catalogue";
import { useFormats } from "@/api/venue";
import { Eyebrow } from "@/ui/Page";
import { AvailabilityLabel } from "./AvailabilityLabel";
import styles from "./EventGrid.module.css";
import { useGenreName } from "./useGenreName";

/** `level` is that of each event's heading. */
export function EventGrid({ events, level }: { events: EventSummary[]; level: 2 | 3 }) {
  return (
    <ul className={styles.grid}>
      {events.map((event) => (
        <EventCard key={event.id} event={event} level={level} />
      ))}
    </ul>
  );
}

/** Stands in for the grid while it loads. */
export function EventGridSkeleton() {
  const { t } = useTranslation();
  return (
    <div className={styles.grid} role="status" aria-label={t("shell.loading")}>
      {[1, 2, 3, 4, 5, 6, 7, 8].map((card) => (
        <div key={card} className={styles.card}>
          <div className={styles.poster} />
        </div>
      ))}
    </div>
  );
}

function EventCard({ event, level }: { event: EventSummary; level: 2 | 3 }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const genreName = useGenreName();
  const Heading = level === 2 ? "h2" : "h3";
  const [first, last] = [event.performances.at(0), event.performances.at(-1)];
  const fromPrice = Math.min(...event.performances.map((performance) => performance.fromPrice));

  return (
    <li className={styles.card}>
      <img className={styles.poster} src={event.pictureUrl} alt="" loading="lazy" />
      <div className={styles.words}>
        <Eyebrow>{genreName(event.genre)}</Eyebrow>
        <Heading className={styles.title}>
          <Link to="/events/$event" params={{ event: event.slug }}>
            {event.title}
          </Link>
        </Heading>
        <p className={styles.quiet}>{event.ensemble}</p>
        {first && last && (
          <p>
            {formats.dateRange(first.startsAt, last.startsAt)} · {first.hall.name}
          </p>
        )}
        <p className={styles.sale}>
          <AvailabilityLabel availability={event.availability} />
          {first && (
            <span className={styles.quiet}>{t("events.from", { price: formats.money(fromPrice) })}</span>
          )}
        </p>
      </div>
    </li>
  );
}
