import type { ReactNode } from "react";
import styles from "./Columns.module.css";
import { Page } from "./Page";

interface Props {
  title: string;
  children: ReactNode;
  side: ReactNode;
  /** Below the side column: the less wanted way on. */
  after?: ReactNode;
}

/** A checkout page: its content, and a panel beside it or, on a phone, below it. */
export function Columns({ title, children, side, after }: Props) {
  return (
    <Page className={styles.columns}>
      <h1>{title}</h1>
      <div className={styles.content}>{children}</div>
      <div className={styles.side}>
        {side}
        {after}
      </div>
    </Page>
  );
}

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.panel}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
