import { useTranslation } from "react-i18next";
import type { Bill } from "@/api/staff/counter";
import { useFormats } from "@/api/venue";
import { fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { useSeatName } from "@/features/tickets/seatLines";
import type texts from "@/locales/en/staff-counter.json";

type Place = NonNullable<Bill["lines"][number]["place"]>;

const FAR_MS = 150 * 86_400_000;

/** Short words for instants, seats and ways of paying. */
export function useWords() {
  const { t } = useTranslation("staff-counter");
  const formats = useFormats();
  const seatName = useSeatName();
  return {
    money: formats.money,
    /** With the year only where it could be in doubt. */
    when(instant: string) {
      const far = Math.abs(Date.parse(instant) - Date.now()) > FAR_MS;
      return `${far ? formats.dateRange(instant, instant) : formats.shortDate(instant)} ${formats.time(instant)}`;
    },
    place: (place: Place) => dotted(place.section, seatName(place)),
    method: (method: string) =>
      t(`methods.${method as keyof typeof texts.methods}`, { defaultValue: method }),
  };
}

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** In fours, as it is read out. */
export const spaced = (number: string): string => number.replace(/(\d{4})(?=\d)/g, "$1 ");

/** Puts a refusal at its field if the form shows that one, and otherwise leaves it as `other`. */
export function useFieldErrors(error: unknown, shown: readonly string[]) {
  const text = useFailureText();
  const field = fieldOf(error);
  return {
    at: (name: string) => (field === name ? text(error) : undefined),
    other: field && shown.includes(field) ? undefined : error,
  };
}
