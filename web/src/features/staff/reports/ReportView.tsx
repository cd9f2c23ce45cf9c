import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { FileAddress, Report, ReportTable } from "@/api/staff/reports";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Facts, Hint, Panel } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { Button, buttonClass } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import styles from "./Reports.module.css";
import { TablePlot } from "./TablePlot";
import { isNumeric, useCellText } from "./useCellText";

const PAGE = 200;
/** A table with more rows has its main totals above it too. */
const LONG = 8;
const MAIN_TOTALS = ["tickets", "admitted", "net", "vat"];

interface Props {
  query: UseQueryResult<Report>;
  files: FileAddress;
}

/** Any report: its tables, their plots and their files. */
export function ReportView({ query, files }: Props) {
  const { t, i18n } = useTranslation("staff-door");
  const formats = useFormats();
  const printing = usePrinting();
  const report = query.data;
  if (query.error)
    return (
      <Actions>
        <Failure error={query.error} />
        <Button onClick={() => void query.refetch()}>{t("answer.retry")}</Button>
      </Actions>
    );
  if (!report) return <Loading />;
  const priced = report.tables.some(({ columns }) => columns.some(({ kind }) => kind === "money"));
  return (
    <>
      <div className={styles.scope}>
        <div>
          <p>{report.scope}</p>
          <Hint>
            {t("reports.madeAt", {
              when: `${formats.shortDate(report.madeAt)} ${formats.time(report.madeAt)}`,
            })}
            {priced && ` ${t("reports.currency", { currency: report.currency })}`}
          </Hint>
        </div>
        <div className="screen-only">
          <Actions>
            <Button onClick={() => print()}>{t("reports.print")}</Button>
            <a className={buttonClass("main")} href={files({ format: "xlsx", lang: i18n.language })} download>
              {t("reports.xlsx")}
            </a>
          </Actions>
        </div>
      </div>
      {report.tables.map((table) => (
        <Part key={`${report.scope} ${table.key}`} table={table} files={files} whole={printing} />
      ))}
    </>
  );
}

/** Paper gets every row, where the screen shows a page at a time. */
function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return printing;
}

function Part({ table, files, whole }: { table: ReportTable; files: FileAddress; whole: boolean }) {
  const { t, i18n } = useTranslation("staff-door");
  const cellText = useCellText();
  const [shown, setShown] = useState(PAGE);
  const rows = whole ? table.rows : table.rows.slice(0, shown);
  const columns = table.columns.map(
    ({ key, heading, kind }, at): Column<unknown[]> => ({
      title: heading,
      numeric: isNumeric(kind),
      total: table.total && cellText(kind, table.total[at]),
      cell: (row) => (
        <span className={styles.cell} data-kind={kind} data-key={key} data-zero={row[at] === 0}>
          {cellText(kind, row[at])}
        </span>
      ),
    }),
  );
  const totals = table.columns.flatMap(({ key, heading, kind }, at): [string, string][] =>
    table.total && MAIN_TOTALS.includes(key) ? [[heading, cellText(kind, table.total[at])]] : [],
  );
  const csv = (
    <a
      className={`${buttonClass("quiet")} screen-only`}
      href={files({ format: "csv", table: table.key, lang: i18n.language })}
      download
    >
      {t("reports.csv")}
    </a>
  );
  return (
    <Panel title={table.title} actions={csv}>
      {table.note && <Hint>{table.note}</Hint>}
      {table.rows.length > LONG && totals.length > 0 && (
        <div className={styles.totals}>
          <Facts items={totals} />
        </div>
      )}
      <TablePlot table={table} />
      <div className={styles.table}>
        <Table
          label={table.title}
          columns={columns}
          rows={rows}
          rowKey={(_, at) => at}
          empty={t("reports.empty")}
        />
      </div>
      {rows.length < table.rows.length && (
        <Actions>
          <Button onClick={() => setShown(shown + 5 * PAGE)}>{t("reports.more")}</Button>
          <Hint>{t("reports.shown", { shown: rows.length, all: table.rows.length })}</Hint>
        </Actions>
      )}
    </Panel>
  );
}
