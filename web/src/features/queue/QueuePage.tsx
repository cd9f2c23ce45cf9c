import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Performance, performanceQuery } from "@/api/catalogue";
import { useMoment } from "@/features/events/useSaleText";
import { buttonClass } from "@/ui/Button";
import { Eyebrow, Message, Page } from "@/ui/Page";
import styles from "./Queue.module.css";
import { Room } from "./Room";

const mapOf = ({ eventSlug, id }: Performance) => `/events/${eventSlug}/${id}/syos`;

export function QueuePage() {
  const search = useSearch({ from: "/queue" });
  return <Lobby key={`${search.queue} ${search.performance}`} {...search} />;
}

function Lobby({ queue, performance: id, next }: { queue?: string; performance?: string; next?: string }) {
  const { t } = useTranslation("queue");
  const moment = useMoment();
  // A crowd that waits must not also poll the performance.
  const { data: performance } = useQuery({
    ...performanceQuery(id ?? ""),
    enabled: id !== undefined,
    refetchInterval: false,
    refetchOnWindowFocus: false,
  });
  const [queueId] = useState(queue ?? performance?.queueId);
  const onward = next ?? (performance ? mapOf(performance) : "/events");

  if (!queueId) {
    const action = (
      <Link to={onward} className={buttonClass("main")}>
        {t(onward === "/events" ? "otherEvents" : "none.goOn")}
      </Link>
    );
    return (
      <Page>
        <Message title={t("none.title")} actions={action}>
          {t("none.text")}
        </Message>
      </Page>
    );
  }
  return (
    <Page className={styles.page}>
      {performance && (
        <div className={styles.bill}>
          <img src={performance.pictureUrl} alt="" />
          <div>
            <Eyebrow>{performance.hall.name}</Eyebrow>
            <p className={styles.event}>{performance.title}</p>
            <p className={styles.moment}>{moment(performance.startsAt)}</p>
          </div>
        </div>
      )}
      <div className={styles.room}>
        <Room queueId={queueId} next={onward} />
      </div>
    </Page>
  );
}
