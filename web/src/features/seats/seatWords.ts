import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { useSeatName } from "@/features/tickets/seatLines";
import { compareLabels } from "@/lib/labels";
import { areaOf } from "@/seatmap/areas";
import { planText } from "@/seatmap/planText";

export interface SeatWords {
  /** "Row 7, seat 12" */
  name: string;
  section: string;
  row: string;
  label: string;
  band: number;
  bandName: string;
  note: string;
  /** Its type, step-free access and the venue's note. */
  remarks: string[];
}

/** A seat of the plan or a place in an area, in the reader's language. */
export function useSeatWords(plan: Plan): (index: number) => SeatWords {
  const { t, i18n } = useTranslation(["shop", "map"]);
  const seatName = useSeatName();
  const translate = (text = "") => planText(plan, i18n.language, text);
  return (index) => {
    const area = areaOf(plan, index);
    if (area) {
      return {
        name: seatName({ row: "", label: "", area: plan.areas?.indexOf(area), standing: !area.seated }),
        section: translate(plan.sections[area.section]?.name),
        row: "",
        label: "",
        band: area.band,
        bandName: translate(plan.bands[area.band]),
        note: "",
        remarks: area.stepFree ? [t("seats.stepFree")] : [],
      };
    }
    const seat = plan.seats[index];
    const row = seat && plan.rows[seat.row];
    if (!seat || !row) throw new RangeError(`The plan has no seat ${index}.`);
    const place = { row: row.label, label: seat.label };
    const type = seat.type === "unavailable" || seat.type === "information" ? undefined : seat.type;
    return {
      ...place,
      name: seatName(place),
      section: translate(plan.sections[row.section]?.name),
      band: seat.band,
      bandName: translate(plan.bands[seat.band]),
      note: translate(seat.note),
      remarks: [
        type && t(`map:type.${type}`),
        seat.stepFree && t("seats.stepFree"),
        translate(seat.note),
      ].filter((remark): remark is string => Boolean(remark)),
    };
  };
}

/** "Stalls, row 7, seats 11, 12; Balcony, row 1, seat 3" */
export function useSeatsInWords(plan: Plan): (seats: readonly number[]) => string {
  const { t } = useTranslation();
  const seatWords = useSeatWords(plan);
  return (seats) => {
    const rows = new Map<string, SeatWords[]>();
    for (const words of seats.map(seatWords)) {
      const key = JSON.stringify([words.section, words.row]);
      rows.set(key, [...(rows.get(key) ?? []), words]);
    }
    const describe = (inRow: SeatWords[]) => {
      const labels = inRow.map(({ label }) => label).sort(compareLabels);
      const { section, row, label } = inRow[0] ?? {};
      const count = inRow.length;
      const which = label
        ? t("ticket.seats", { count, labels: labels.join(", ") })
        : t("ticket.places", { count });
      return [section, row && t("ticket.inRow", { row }), which].filter(Boolean).join(", ");
    };
    return [...rows.values()].map(describe).join("; ");
  };
}
