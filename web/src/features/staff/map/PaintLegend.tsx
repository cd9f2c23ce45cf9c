import { useTranslation } from "react-i18next";
import { InkIcon } from "./InkIcon";
import type { SeatPaint } from "./paint";
import styles from "./StaffMap.module.css";
import { usePaintVersion } from "./usePaintVersion";

/** Each ink that has a label, with its number of places. `inUse` leaves out those that no place has. */
export function PaintLegend({ paint, inUse = false }: { paint: SeatPaint; inUse?: boolean }) {
  const { t, i18n } = useTranslation("staff-map");
  usePaintVersion(paint);
  const counts = paint.counts();
  const entries = paint.palette.map((ink, id) => ({ id, ink, count: counts[id] ?? 0 }));

  return (
    <ul className={styles.legend} aria-label={t("legend")}>
      {entries
        .filter(({ ink, count }) => ink.label !== "" && (count > 0 || !inUse))
        .map(({ id, ink, count }) => (
          <li key={id}>
            <InkIcon ink={ink} />
            {ink.label} <b>{count.toLocaleString(i18n.language)}</b>
          </li>
        ))}
    </ul>
  );
}
