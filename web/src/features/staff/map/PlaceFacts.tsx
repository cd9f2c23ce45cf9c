import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { areaOf } from "@/seatmap/areas";
import { InkIcon } from "./InkIcon";
import type { SeatPaint } from "./paint";
import styles from "./StaffMap.module.css";
import { usePaintVersion } from "./usePaintVersion";
import { usePlaceName } from "./usePlaceName";

interface Props {
  plan: Plan;
  paint: SeatPaint;
  place: number;
  selected: boolean;
  describe?: (place: number) => ReactNode;
}

/** What the card over a place says, and the screen reader too. */
export function PlaceFacts({ plan, paint, place, selected, describe }: Props) {
  const { t } = useTranslation(["staff-map", "map"]);
  const nameOf = usePlaceName(plan);
  usePaintVersion(paint);
  const area = areaOf(plan, place);
  const type = plan.seats[place]?.type;
  const counts = paint.counts(area?.first ?? place, area?.capacity ?? 1);
  const inks = paint.palette.map((ink, id) => ({ id, ink, count: counts[id] ?? 0 }));

  return (
    <div className={styles.facts}>
      <strong>{nameOf(place)}</strong>
      {inks
        .filter(({ count }) => count > 0)
        .map(({ id, ink, count }) => (
          <span key={id}>
            <InkIcon ink={ink} /> {ink.label} {area && <b>{count}</b>}
          </span>
        ))}
      {type && type !== "unavailable" && <span>{t(`map:type.${type}`)}</span>}
      {selected && !area && <span>{t("isSelected")}</span>}
      {describe?.(place)}
    </div>
  );
}
