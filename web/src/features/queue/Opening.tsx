import { useTranslation } from "react-i18next";
import { useSecondsLeft } from "@/features/basket/useSecondsLeft";
import { useMoment } from "@/features/events/useSaleText";
import { formatCountdown } from "@/lib/formats";
import styles from "./Queue.module.css";

const [HOUR, DAY] = [3600, 86_400];

/** The countdown to the draw. A timer is not announced at each tick. */
export function Opening({ opensAt }: { opensAt: string }) {
  const { t } = useTranslation("queue");
  const moment = useMoment();
  const seconds = useSecondsLeft(opensAt) ?? 0;
  let left = formatCountdown(seconds % HOUR);
  if (seconds >= 2 * DAY) left = t("early.days", { count: Math.floor(seconds / DAY) });
  else if (seconds >= HOUR) left = `${Math.floor(seconds / HOUR)}:${left.padStart(5, "0")}`;

  return (
    <div className={styles.figure}>
      <p className={styles.label}>{t("early.opensIn")}</p>
      <p role="timer" className={styles.number}>
        {left}
      </p>
      <p className={styles.moment}>{moment(opensAt)}</p>
    </div>
  );
}
