import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Show, staffEventsQuery } from "@/api/staff/events";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Hint, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button, buttonClass } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Events.module.css";
import { PublishingBadge } from "./Publishing";

const PAGE = 50;

export function EventsPage() {
  const { t } = useTranslation(["staff-events", "staff"]);
  const formats = useFormats();
  const [typed, setTyped] = useState("");
  const [show, setShow] = useState<Show>("current");
  const [offset, setOffset] = useState(0);
  const q = useSettled(typed);
  const { data, error, isPending } = useQuery({
    ...staffEventsQuery({ q, show, limit: PAGE, offset }),
    placeholderData: keepPreviousData,
  });

  return (
    <StaffPage
      title={t("events.title")}
      actions={
        <Link to="/staff/events/new" className={buttonClass("main")}>
          {t("events.new")}
        </Link>
      }
    >
      <div className={styles.filters}>
        <TextField
          type="search"
          label={t("staff:common.search")}
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setOffset(0);
          }}
        />
        <Chips legend={t("events.show")}>
          {(["current", "drafts", "past", "all"] as const).map((choice) => (
            <Chip
              key={choice}
              type="radio"
              name="show"
              checked={show === choice}
              onChange={() => {
                setShow(choice);
                setOffset(0);
              }}
            >
              {t(`events.${choice}`)}
            </Chip>
          ))}
        </Chips>
      </div>
      <Failure error={error} />
      {isPending && <Loading />}
      {data && (
        <Table
          label={t("events.title")}
          rows={data.items}
          rowKey={({ id }) => id}
          empty={t(q || show !== "current" ? "events.noMatch" : "events.none")}
          columns={[
            {
              title: t("events.event"),
              cell: ({ id, title, ensemble, pictureUrl }) => (
                <div className={styles.named}>
                  <img src={pictureUrl} alt="" loading="lazy" />
                  <div>
                    <Link to="/staff/events/$eventId" params={{ eventId: id }}>
                      {title}
                    </Link>
                    <Hint>{ensemble}</Hint>
                  </div>
                </div>
              ),
            },
            {
              title: t("events.when"),
              cell: ({ firstStart, lastStart, dates }) =>
                firstStart && lastStart ? (
                  <div className={styles.when}>
                    {formats.dateRange(firstStart, lastStart)}
                    <Hint>{t("dates.count", { count: dates })}</Hint>
                  </div>
                ) : (
                  <Hint>{t("events.noDates")}</Hint>
                ),
            },
            {
              title: t("dates.status"),
              cell: ({ publishing, draftDates }) => (
                <Actions>
                  <PublishingBadge publishing={publishing} />
                  {draftDates > 0 && <Badge>{t("events.draftDates", { count: draftDates })}</Badge>}
                </Actions>
              ),
            },
          ]}
        />
      )}
      {data && (offset > 0 || data.total > PAGE) && (
        <Actions>
          <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
            {t("events.previous")}
          </Button>
          <Button disabled={offset + PAGE >= data.total} onClick={() => setOffset(offset + PAGE)}>
            {t("events.next")}
          </Button>
        </Actions>
      )}
    </StaffPage>
  );
}
