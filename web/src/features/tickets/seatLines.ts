import { useTranslation } from "react-i18next";
import type { Line } from "@/api/basket";
import { compareLabels } from "@/lib/labels";

type Admission = Required<Pick<Line, "performanceId" | "seat" | "place">>;
export type SeatLine<L extends Line = Line> = L & Admission;

/** The lines that are seats: by date, then as a seat is found, by section, row and number. */
export function seatLines<L extends Line>(lines: readonly L[]): SeatLine<L>[] {
  return lines
    .filter((line): line is SeatLine<L> => line.place !== undefined)
    .sort(
      ({ place: a, performanceId: first }, { place: b, performanceId: second }) =>
        Date.parse(a.startsAt) - Date.parse(b.startsAt) ||
        compareLabels(first, second) ||
        compareLabels(a.section, b.section) ||
        compareLabels(a.row, b.row) ||
        compareLabels(a.label, b.label),
    );
}

/** "Row 7, seat 12"; a box has no row, and a place in an area has neither. */
export function useSeatName(): (
  seat: Pick<Admission["place"], "row" | "label" | "area" | "standing">,
) => string {
  const { t } = useTranslation();
  return ({ row, label, area, standing }) => {
    if (area !== undefined) return t(standing ? "ticket.standing" : "ticket.unnumbered");
    return row ? t("ticket.rowAndSeat", { row, label }) : t("ticket.seatOnly", { label });
  };
}
