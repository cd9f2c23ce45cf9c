import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { areaOf } from "@/seatmap/areas";
import { planText } from "@/seatmap/planText";

/** Names a place as its ticket would: "Stalls, row 4, seat 12", or an area by its name. */
export function usePlaceName(plan: Plan): (place: number) => string {
  const { t, i18n } = useTranslation("staff-map");
  const { language } = i18n;
  return useCallback(
    (place) => {
      const seat = plan.seats[place];
      const row = seat && plan.rows[seat.row];
      const section = plan.sections[(row ?? areaOf(plan, place))?.section ?? -1]?.name ?? "";
      const parts = [
        planText(plan, language, section),
        row?.label && t("row", { label: row.label }),
        seat && t("seat", { label: seat.label }),
      ];
      return parts.filter(Boolean).join(", ");
    },
    [plan, language, t],
  );
}
