import { useTranslation } from "react-i18next";
import type { Schemas } from "@/api/client";
import { compareLabels } from "@/lib/labels";
import { groupBy } from "./choice";

/** "Stalls, row 7, seats 11, 12; Balcony, row 1, seat 3" */
export function useSeatsText(): (
  places: readonly Pick<Schemas["LinePlace"], "section" | "row" | "label">[],
) => string {
  const { t } = useTranslation();
  return (places) =>
    groupBy(places, ({ section, row }) => `${section}\n${row}`)
      .map((inRow) => {
        const [{ section, row, label }] = inRow;
        const count = inRow.length;
        const labels = inRow.map((place) => place.label).sort(compareLabels);
        const which = label
          ? t("ticket.seats", { count, labels: labels.join(", ") })
          : t("ticket.places", { count });
        return [section, row && t("ticket.inRow", { row }), which].filter(Boolean).join(", ");
      })
      .join("; ");
}
