import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type EventFilter, eventsQuery } from "@/api/catalogue";
import { isTransient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { EventFilters } from "./EventFilters";
import { EventGrid, EventGridSkeleton } from "./EventGrid";
import styles from "./EventsPage.module.css";

export function EventsPage() {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const filter = useSearch({ from: "/events" });
  const navigate = useNavigate({ from: "/events" });
  const events = useQuery({ ...eventsQuery(filter), placeholderData: keepPreviousData });
  const search = (next: (filter: EventFilter) => EventFilter) =>
    void navigate({ search: next, replace: true, resetScroll: false });
  const filtered = Object.values(filter).some(Boolean);
  const clear = () => search(() => ({}));
  const showAll = filtered && <Button onClick={clear}>{t("events.browse")}</Button>;

  return (
    <Page>
      <h1>{t("events.title")}</h1>
      <EventFilters filter={filter} onChange={(change) => search((old) => ({ ...old, ...change }))} />
      <div className={styles.result}>
        <p role="status">{events.data && t("events.count", { count: events.data.length })}</p>
        {filtered && (
          <Button look="quiet" onClick={clear}>
            {t("events.clear")}
          </Button>
        )}
      </div>
      {events.isPending && <EventGridSkeleton />}
      {events.isError && !events.data && (
        <Message
          level={2}
          title={t("events.failed")}
          actions={
            isTransient(events.error) ? (
              <Button onClick={() => events.refetch()}>{t("shell.retry")}</Button>
            ) : (
              showAll
            )
          }
        >
          {errorText(events.error)}
        </Message>
      )}
      {events.data?.length === 0 && (
        <Message level={2} title={t(filtered ? "events.none" : "home.empty")} actions={showAll}>
          {t(filtered ? "events.noneText" : "home.emptyText")}
        </Message>
      )}
      {events.data && events.data.length > 0 && <EventGrid events={events.data} level={2} />}
    </Page>
  );
}
