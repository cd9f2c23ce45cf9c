import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Page.module.css";

export function Page({ children, className = "" }: { children: ReactNode; className?: string }) {
  return <div className={`${styles.page} ${className}`}>{children}</div>;
}

/** The small line above a title. */
export function Eyebrow({ children }: { children: ReactNode }) {
  return <p className={styles.eyebrow}>{children}</p>;
}

function RowOfSeats() {
  return (
    <svg className={styles.seats} viewBox="0 0 120 28" width="120" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5, 6].map((seat) => (
        <circle
          key={seat}
          cx={9 + seat * 17}
          cy={20 - 1.4 * (seat - 3) ** 2}
          r="6"
          style={{ "--turn": seat } as CSSProperties}
        />
      ))}
    </svg>
  );
}

interface MessageProps {
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
  /** 2 where the page has a title already. */
  level?: 1 | 2;
}

/** What stands where there is nothing else to show: an empty list, an error, an outcome. */
export function Message({ title, children, actions, level = 1 }: MessageProps) {
  const Heading = level === 1 ? "h1" : "h2";
  return (
    <div className={styles.message}>
      <RowOfSeats />
      <Heading>{title}</Heading>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

export function Loading() {
  const { t } = useTranslation();
  return (
    <div className={styles.loading} role="status">
      <RowOfSeats />
      {t("shell.loading")}
    </div>
  );
}
