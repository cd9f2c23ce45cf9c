import { useSuspenseQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type EventDetail, eventQuery } from "@/api/catalogue";
import { Eyebrow } from "@/ui/Page";
import { Brochure, Part } from "./Brochure";
import styles from "./Brochure.module.css";
import { DateList } from "./DateList";
import { PracticalParts, Prose } from "./Prose";
import { useGenreName } from "./useGenreName";

export function EventPage() {
  const { data: event } = useSuspenseQuery(eventQuery(useParams({ from: "/events/$event" }).event));
  return <EventBrochure event={event} />;
}

export function EventBrochure({ event }: { event: EventDetail }) {
  const { t } = useTranslation();
  const genreName = useGenreName();

  return (
    <Brochure pictureUrl={event.pictureUrl}>
      <div className={styles.heading}>
        <Eyebrow>
          {genreName(event.genre)} · {t("event.minutes", { count: event.minutes })}
        </Eyebrow>
        <h1>{event.title}</h1>
        <p className={styles.lede}>{event.summary}</p>
        <p className={styles.quiet}>{event.ensemble}</p>
      </div>
      {event.performances.length > 0 && (
        <Part title={t("event.dates")}>
          <DateList performances={event.performances} />
        </Part>
      )}
      {event.programme.length > 0 && (
        <Part title={t("event.programme")}>
          <dl className={styles.facts}>
            {event.programme.map(({ composer, work }) => (
              <div key={composer + work}>
                <dt>{composer}</dt>
                <dd>{work}</dd>
              </div>
            ))}
          </dl>
        </Part>
      )}
      <Prose title={t("event.about")} text={event.description} />
      <PracticalParts event={event} />
    </Brochure>
  );
}
