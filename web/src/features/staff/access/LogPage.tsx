import { useInfiniteQuery, useSuspenseQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { type LogEntry, type LogFilter, logChoicesQuery, logQuery } from "@/api/staff/access";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, StaffPage } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Access.module.css";
import { Moment } from "./Moment";

export function LogPage() {
  const { t } = useTranslation(["staff-access", "staff"]);
  const navigate = useNavigate();
  // The address follows the fields, so that a view can be linked to. Fields that followed it would lose keystrokes.
  const [filter, setFilter] = useState<LogFilter>(useSearch({ from: "/staff/log" }));
  const { members, areas } = useSuspenseQuery(logChoicesQuery).data;
  const log = useInfiniteQuery(logQuery(useSettled(filter)));
  const entries = log.data?.pages.flatMap(({ items }) => items);

  const bind = (name: keyof LogFilter) => ({
    value: filter[name] ?? "",
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) {
      const search = { ...filter, [name]: target.value || undefined };
      setFilter(search);
      void navigate({ to: "/staff/log", search, replace: true, resetScroll: false });
    },
  });
  const areaName = (area: string) => t(`areas.${area}`, { defaultValue: area });

  const columns: Column<LogEntry>[] = [
    { title: t("log.when"), cell: ({ at }) => <Moment at={at} /> },
    {
      title: t("log.who"),
      cell: ({ via, member, token }) => (
        <>
          {via === "command" || via === "demo" ? t(`log.${via}`) : member}
          {via === "token" && <span className={styles.second}>{t("log.token", { token })}</span>}
        </>
      ),
    },
    {
      title: t("log.what"),
      cell: ({ title, summary, description, failure }) => (
        <div className={styles.change}>
          <span lang={title === summary ? "en" : undefined}>{title}</span>{" "}
          {failure && <Badge tone="warn">{t("log.failed", { failure })}</Badge>}
          <span className={styles.second}>{description}</span>
        </div>
      ),
    },
    {
      title: t("log.area"),
      cell: ({ area, target }) => (
        <>
          {areaName(area)}
          <div className={styles.target}>{target}</div>
        </>
      ),
    },
  ];

  return (
    <StaffPage title={t("staff:menu.log")} lead={t("log.lead")}>
      <div className={styles.filters}>
        <TextField {...bind("q")} label={t("staff:common.search")} type="search" maxLength={200} />
        <SelectField {...bind("member")} label={t("log.who")}>
          <option value="">{t("log.all")}</option>
          {members.map(({ id, name, removed }) => (
            <option key={id} value={id}>
              {removed ? t("log.removed", { name }) : name}
            </option>
          ))}
        </SelectField>
        <SelectField {...bind("area")} label={t("log.area")}>
          <option value="">{t("log.all")}</option>
          {areas.map((area) => (
            <option key={area} value={area}>
              {areaName(area)}
            </option>
          ))}
        </SelectField>
        <TextField {...bind("from")} label={t("log.from")} type="date" max="9999-12-31" />
        <TextField {...bind("to")} label={t("log.to")} type="date" max="9999-12-31" />
      </div>
      <Failure error={log.error} />
      {log.isPending && <Loading />}
      {entries && (
        <div className={styles.log}>
          <Table
            label={t("staff:menu.log")}
            columns={columns}
            rows={entries}
            rowKey={({ id }) => id}
            empty={t("log.none")}
          />
        </div>
      )}
      {log.hasNextPage && (
        <Actions>
          <Button busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
            {t("staff:common.more")}
          </Button>
        </Actions>
      )}
    </StaffPage>
  );
}
