import { useTranslation } from "react-i18next";
import styles from "./ConnectionStatus.module.css";
import type { LiveStatus } from "./liveSeats";

/** Says how fresh the map is. */
export function ConnectionStatus({ status }: { status: LiveStatus }) {
  const { t } = useTranslation("map");
  return (
    <span className={styles.pill} role="status" data-status={status}>
      {t(`status.${status}`)}
    </span>
  );
}
