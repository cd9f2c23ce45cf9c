import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { type ReportName, reportFiles, reportQuery } from "@/api/staff/reports";
import { useVenue } from "@/api/venue";
import { StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { wallClock } from "@/lib/wallClock";
import { Message } from "@/ui/Page";
import { DaysPicker } from "./DaysPicker";
import styles from "./Reports.module.css";
import { ReportView } from "./ReportView";
import { rangesAround } from "./ranges";

/** What a performance does to each report: it narrows the days, stands in their place, is needed, or has no part. */
const REPORTS = {
  days: "narrows",
  performances: "narrows",
  bands: "narrows",
  "price-types": "narrows",
  packages: "narrows",
  products: "narrows",
  "promo-codes": "none",
  supplements: "narrows",
  merchandise: "none",
  giving: "none",
  food: "replaces",
  statement: "needed",
  memberships: "none",
  "ticket-subscriptions": "none",
  vat: "none",
  payments: "none",
  owed: "none",
  protection: "narrows",
  attendance: "replaces",
} as const satisfies Record<ReportName, string>;

const NAMES = Object.keys(REPORTS) as ReportName[];

export function ReportsPage() {
  const { t } = useTranslation("staff-door");
  const search = useSearch({ from: "/staff/reports" });
  const navigate = useNavigate();
  const may = useMay();
  const ranges = rangesAround(wallClock(Date.now(), useVenue().timeZone).slice(0, 10));
  const name = NAMES.find((known) => known === search.report) ?? "days";
  const part = REPORTS[name];
  const performanceId = part === "none" ? undefined : search.performance;
  const dated = part !== "needed" && !(part === "replaces" && performanceId);
  const range = { from: search.from ?? ranges.days30.from, to: search.to ?? ranges.days30.to };
  const scope = { ...(dated && range), performanceId };
  const ready = dated || Boolean(performanceId);
  const query = useQuery({ ...reportQuery(name, scope), enabled: ready });
  const change = (changes: typeof search) =>
    void navigate({
      to: "/staff/reports",
      search: { ...search, ...changes },
      replace: true,
      resetScroll: false,
    });

  return (
    <StaffPage title={t(`reports.titles.${name}`)}>
      <nav className={`${styles.tabs} screen-only`} aria-label={t("reports.title")}>
        {NAMES.map((report) => (
          <Link
            key={report}
            to="/staff/reports"
            search={{ ...search, report }}
            data-current={report === name}
          >
            {t(`reports.tabs.${report}`)}
          </Link>
        ))}
        {may("door:list") && (
          <Link to="/staff/door/list" search={{ performance: search.performance }}>
            {t("list.title")}
          </Link>
        )}
      </nav>
      <div className={`${styles.filters} screen-only`}>
        {part !== "none" && (
          <PerformancePicker
            past
            value={performanceId}
            none={part === "needed" ? undefined : t("reports.allPerformances")}
            onChange={(performance) => change({ performance })}
          />
        )}
        {dated && <DaysPicker range={range} ranges={ranges} onChange={change} />}
      </div>
      {ready ? (
        <ReportView query={query} files={reportFiles(name, scope)} />
      ) : (
        <Message level={2} title={t("reports.choosePerformance")} />
      )}
    </StaffPage>
  );
}
