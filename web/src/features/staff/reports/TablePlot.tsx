import { useTranslation } from "react-i18next";
import type { ReportTable } from "@/api/staff/reports";
import { useFormats, useVenue } from "@/api/venue";
import { Plot } from "@/features/staff/kit/Plot";
import { instantOf } from "@/lib/wallClock";
import styles from "./Reports.module.css";
import { useCellText } from "./useCellText";

const MOST_BARS = 12;

/** Draws the column that the table names: over time if its rows are times, and otherwise as a bar a row. */
export function TablePlot({ table: { columns, rows, plot } }: { table: ReportTable }) {
  const { t } = useTranslation("staff-door");
  const { timeZone } = useVenue();
  const formats = useFormats();
  const cellText = useCellText();
  const at = columns.findIndex(({ key }) => key === plot);
  const [first, column] = [columns[0], columns[at]];
  const values = rows.map((row) => Number(row[at]));
  if (!first || !column || rows.length < 2 || values.every((value) => value === 0)) return null;
  const caption = t("reports.plot", { what: column.heading });

  if (first.kind === "day" || first.kind === "moment") {
    const times = rows.map(([cell]) => {
      const shown = first.kind === "day" ? `${cell}T00:00` : String(cell).replace(" ", "T");
      // In a zone where summer time skips midnight, the day starts an hour later.
      return Date.parse(instantOf(shown, timeZone) ?? instantOf(`${cell}T01:00`, timeZone) ?? shown) / 1000;
    });
    const format = column.kind === "money" ? formats.money : String;
    return (
      <figure className={styles.plot}>
        <figcaption>{column.heading}</figcaption>
        <Plot bars label={caption} times={times} values={values} format={format} />
      </figure>
    );
  }

  const named = columns[1]?.kind === "text" || columns[1]?.kind === "moment" ? 2 : 1;
  const bars = rows.map((row, index) => ({
    index,
    value: values[index] ?? 0,
    label: columns
      .slice(0, named)
      .map(({ kind }, cell) => cellText(kind, row[cell]))
      .filter(Boolean)
      .join(" · "),
  }));
  const cut = bars.length > MOST_BARS;
  const shown = cut ? bars.sort((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, MOST_BARS) : bars;
  const longest = Math.max(...shown.map(({ value }) => Math.abs(value)));
  return (
    <figure className={styles.plot}>
      <figcaption>
        {cut ? t("reports.largest", { what: column.heading, most: MOST_BARS }) : column.heading}
      </figcaption>
      <div className={styles.bars} role="img" aria-label={caption}>
        {shown.map(({ index, label, value }) => (
          <div key={index}>
            <span>{label}</span>
            <i data-negative={value < 0} style={{ width: `${(100 * Math.abs(value)) / longest}%` }} />
            <span>{cellText(column.kind, value)}</span>
          </div>
        ))}
      </div>
    </figure>
  );
}
