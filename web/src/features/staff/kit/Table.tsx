import type { ReactNode } from "react";
import styles from "./Table.module.css";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Set flush right. */
  numeric?: boolean;
  /** Only screen readers get the title, as for a column of buttons. */
  bare?: boolean;
  total?: ReactNode;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string | number;
  /** What to say when there are no rows. */
  empty: string;
}

export function Table<Row>({ label, columns, rows, rowKey, empty }: Props<Row>) {
  if (rows.length === 0) return <p className={styles.empty}>{empty}</p>;
  const cells = (content: (column: Column<Row>) => ReactNode) =>
    columns.map((column) => (
      <td key={column.title} data-numeric={column.numeric}>
        {content(column)}
      </td>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must be able to scroll it
    <div className={styles.scroll} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, numeric, bare }) => (
              <th key={title} scope="col" data-numeric={numeric}>
                <span className={bare ? "visually-hidden" : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>{cells(({ cell }) => cell(row))}</tr>
          ))}
        </tbody>
        {columns.some(({ total }) => total !== undefined) && (
          <tfoot>
            <tr>{cells(({ total }) => total)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
