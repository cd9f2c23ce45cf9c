import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { recall, remember } from "@/lib/tabMemory";
import styles from "./Queue.module.css";

const SEATS = Array.from({ length: 15 }, (_, seat) => seat);
const LAST = SEATS.length - 1;

export function useWaitText(): (minutes: number | undefined) => string {
  const { t } = useTranslation("queue");
  return (minutes) => {
    if (minutes === undefined) return t("wait.still");
    if (minutes === 0) return t("wait.soon");
    return minutes > 60 ? t("wait.long") : t("wait.minutes", { count: minutes });
  };
}

interface Props {
  /** Names the place whose progress this is. */
  code: string;
  position: number;
  minutes: number | undefined;
}

export function Position({ code, position, minutes }: Props) {
  const { t } = useTranslation("queue");
  const waitText = useWaitText();
  const key = `parkett.queueStart.${code}`;
  const start = Math.max(Number(recall(key)) || 0, position);
  useEffect(() => void remember(key, String(start)), [key, start]);
  const done = position === 1 ? 1 : (start - position) / (start - 1);

  return (
    <>
      <div className={styles.figure}>
        <p className={styles.label}>{t("position")}</p>
        <p className={styles.number} data-testid="position">
          {t("number", { position })}
        </p>
      </div>
      <div role="progressbar" aria-label={t("progress")} aria-valuenow={Math.round(done * 100)}>
        <Row own={Math.floor(done * LAST)} />
      </div>
      <div className={styles.figure}>
        <p className={styles.label}>{t("wait.label")}</p>
        <p className={styles.wait}>{waitText(minutes)}</p>
      </div>
    </>
  );
}

/** A curved row of seats, in which the visitor's red one moves up towards the door. */
export function Row({ own }: { own?: number }) {
  return (
    <svg
      className={styles.row}
      viewBox="0 0 320 44"
      aria-hidden="true"
      data-idle={own === undefined || undefined}
    >
      {SEATS.map((seat) => (
        <circle
          key={seat}
          cx={12 + seat * 19.6}
          cy={33 - 0.3 * (seat - LAST / 2) ** 2}
          r="7"
          style={{ animationDelay: `${seat * 140}ms` }}
          data-seat={own === undefined || seat < own ? undefined : seat === own ? "own" : "ahead"}
        />
      ))}
      <path d="M302 27V10a8 8 0 0 1 16 0v17z" />
    </svg>
  );
}
