import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type EventSummary, eventsQuery, isOnSale } from "@/api/catalogue";
import { useFormats } from "@/api/venue";
import { buttonClass } from "@/ui/Button";
import { Eyebrow, Message, Page } from "@/ui/Page";
import { DateList } from "./DateList";
import { EventGrid } from "./EventGrid";
import styles from "./HomePage.module.css";

const NEXT_DATES = 6;
const MORE_EVENTS = 8;

export function HomePage() {
  const { t } = useTranslation();
  const { data: events } = useSuspenseQuery(eventsQuery({}));
  const [lead, ...others] = events;
  if (!lead) {
    return (
      <Page>
        <Message title={t("home.empty")}>{t("home.emptyText")}</Message>
      </Page>
    );
  }
  const next = events
    .flatMap((event) => event.performances)
    .sort((a, b) => Date.parse(a.startsAt) - Date.parse(b.startsAt))
    .slice(0, NEXT_DATES);

  return (
    <Page className={styles.home}>
      <Lead event={lead} />
      <section className={styles.next}>
        <h2>{t("home.next")}</h2>
        <DateList performances={next} titled />
      </section>
      {others.length > 0 && (
        <section className={styles.season}>
          <h2>{t("home.season")}</h2>
          <EventGrid events={others.slice(0, MORE_EVENTS)} level={3} />
          <Link to="/events" className={buttonClass("plain")}>
            {t("home.all", { count: events.length })}
          </Link>
          <Link to="/packages" className={buttonClass("quiet")}>
            {t("shell.packages")}
          </Link>
        </section>
      )}
    </Page>
  );
}

function Lead({ event }: { event: EventSummary }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const soonest = event.performances.find(isOnSale);
  const [first, last] = [event.performances.at(0), event.performances.at(-1)];
  return (
    <section className={styles.lead}>
      <img src={event.pictureUrl} alt="" fetchPriority="high" />
      <div className={styles.words}>
        {first && last && (
          <Eyebrow>
            {formats.dateRange(first.startsAt, last.startsAt)} · {first.hall.name}
          </Eyebrow>
        )}
        <h1>{event.title}</h1>
        <p className={styles.summary}>{event.summary}</p>
        <p className={styles.ensemble}>{event.ensemble}</p>
        <div className={styles.actions}>
          {soonest && (
            <Link
              to="/events/$event/$instance/syos/{-$view}"
              params={{ event: event.slug, instance: soonest.id }}
              className={buttonClass("main")}
            >
              {t("home.chooseSeats", { date: formats.shortDate(soonest.startsAt) })}
            </Link>
          )}
          <Link to="/events/$event" params={{ event: event.slug }} className={buttonClass("plain")}>
            {t("home.more")}
          </Link>
        </div>
      </div>
    </section>
  );
}
