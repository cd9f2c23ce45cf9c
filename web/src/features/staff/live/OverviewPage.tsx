import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { liveOverviewQuery, type Summary } from "@/api/staff/live";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { type Column, Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import styles from "./Figures.module.css";
import { FillBar } from "./FillBar";
import { Switch } from "./Switch";
import { useWords } from "./useWords";

const forSale = ({ sold, held, free }: Summary) => sold + held + free;

/** Higher comes first. The server lists by date. */
const RANKS = {
  date: () => 0,
  pace: ({ pace }: Summary) => pace.tickets / (pace.seconds || 1),
  fill: (item: Summary) => item.sold / (forSale(item) || 1),
  revenue: ({ revenue }: Summary) => revenue,
};

type Order = keyof typeof RANKS;

const sumOf = (items: Summary[], value: (item: Summary) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);

export function OverviewPage() {
  const { t } = useTranslation("staff-live");
  const words = useWords();
  const { data, error } = useQuery(liveOverviewQuery);
  const [order, setOrder] = useState<Order>("date");
  const items = data?.items.toSorted((a, b) => RANKS[order](b) - RANKS[order](a)) ?? [];
  const real = items.filter(({ rehearsal }) => !rehearsal);
  const rehearsals = items.filter(({ rehearsal }) => rehearsal);
  const sold = sumOf(real, (item) => item.sold);
  const totals = [
    [t("figures.sold"), words.number(sold)],
    [t("overview.fill"), words.share(sold, sumOf(real, forSale))],
    [t("figures.held"), words.number(sumOf(real, ({ held }) => held))],
    [t("figures.revenue"), words.money(sumOf(real, ({ revenue }) => revenue))],
  ];

  return (
    <StaffPage title={t("title")} lead={t("overview.lead")}>
      <Failure error={error} />
      {!data && !error && <Loading />}
      {data && (
        <>
          <dl className={styles.totals}>
            {totals.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {rehearsals.length > 0 && (
            <Panel title={t("overview.rehearsals")}>
              <Hint>{t("overview.rehearsalsHint")}</Hint>
              <Performances label={t("overview.rehearsals")} items={rehearsals} now={Date.parse(data.at)} />
            </Panel>
          )}
          <Panel
            title={t("overview.onSale", { count: real.length })}
            actions={
              <Switch
                label={t("overview.orderBy")}
                options={Object.keys(RANKS) as Order[]}
                value={order}
                onChange={setOrder}
                nameOf={(each) => t(`overview.${each}`)}
              />
            }
          >
            <Performances label={t("overview.label")} items={real} now={Date.parse(data.at)} />
          </Panel>
          <Other />
        </>
      )}
    </StaffPage>
  );
}

function Other() {
  const { t } = useTranslation("staff-live");
  const [performanceId, setPerformanceId] = useState<string>();
  return (
    <Panel title={t("overview.other")}>
      <PerformancePicker past value={performanceId} onChange={setPerformanceId} />
      {performanceId && (
        <Actions>
          <Link to="/staff/live/$performanceId" params={{ performanceId }} className={buttonClass("main")}>
            {t("overview.open")}
          </Link>
        </Actions>
      )}
    </Panel>
  );
}

function Performances({ label, items, now }: { label: string; items: Summary[]; now: number }) {
  const { t } = useTranslation(["staff-live", "staff"]);
  const words = useWords();
  const { shortDate, time } = useFormats();
  const count = (title: string, value: (item: Summary) => number | undefined): Column<Summary> => ({
    title,
    numeric: true,
    cell(item) {
      const counted = value(item);
      return counted === undefined ? "–" : words.number(counted);
    },
  });
  const columns: Column<Summary>[] = [
    {
      title: t("staff:common.performance"),
      cell: ({ id, title, startsAt, hall }) => (
        <Link className={styles.performance} to="/staff/live/$performanceId" params={{ performanceId: id }}>
          <b>{title}</b>
          <small>{`${shortDate(startsAt)} ${time(startsAt)} · ${hall}`}</small>
        </Link>
      ),
    },
    {
      title: t("overview.fill"),
      cell: (item) => (
        <span className={styles.fill}>
          <b>{words.share(item.sold, forSale(item))}</b>
          <FillBar sold={item.sold} held={item.held} free={item.free} />
        </span>
      ),
    },
    count(t("figures.sold"), ({ sold }) => sold),
    count(t("figures.held"), ({ held }) => held),
    count(t("figures.left"), ({ free }) => free),
    count(t("figures.watching"), ({ watching }) => watching),
    count(t("figures.waiting"), ({ waiting }) => waiting),
    { title: t("overview.pace"), numeric: true, cell: ({ pace }) => (pace.tickets ? words.pace(pace) : "–") },
    {
      title: t("figures.sellsOut"),
      numeric: true,
      cell: ({ pace }) => (pace.soldOutAt ? t("figures.soldOut") : (words.sellOut(pace, now) ?? "–")),
    },
    { title: t("overview.revenue"), numeric: true, cell: ({ revenue }) => words.money(revenue) },
  ];
  return <Table {...{ label, columns }} rows={items} rowKey={({ id }) => id} empty={t("overview.empty")} />;
}
