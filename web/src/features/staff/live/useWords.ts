import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Pace } from "@/api/staff/live";
import { useFormats, useVenue } from "@/api/venue";
import { intlLocale } from "@/lib/language";
import { UNIT_SECONDS, unitFor } from "./rate";

const HOUR_MS = 3_600_000;

/** How the live pages word numbers and times. Instants are milliseconds since 1970. */
export function useWords() {
  const { t, i18n } = useTranslation("staff-live");
  const { timeZone } = useVenue();
  const { money } = useFormats();
  const { language } = i18n;

  return useMemo(() => {
    const locale = intlLocale(language);
    const dates = (options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(locale, { ...options, timeZone });
    const date = dates({ dateStyle: "short" });
    const day = dates({ day: "numeric", month: "short" });
    const minute = dates({ timeStyle: "short" });
    const second = dates({ timeStyle: "medium" });
    const dayAndMinute = dates({ day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
    const full = dates({ dateStyle: "medium", timeStyle: "medium" });
    const rough = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
    const percent = new Intl.NumberFormat(locale, { style: "percent" });
    const sameDay = (a: number, b: number) => date.format(a) === date.format(b);
    const number = (value: number) => rough.format(value >= 10 ? Math.round(value) : value);

    return {
      number,
      money,
      /** Rounded down, so that 100% means sold out. */
      share: (part: number, whole: number) => percent.format(whole && Math.floor((100 * part) / whole) / 100),
      full: (at: number) => full.format(at),
      /** To the second today, and otherwise with its day. */
      recent: (at: number, now: number) => (sameDay(at, now) ? second : dayAndMinute).format(at),
      period(from: number, to: number) {
        if (!sameDay(from, to)) return day.formatRange(from, to);
        return `${day.format(from)} ${(to - from < HOUR_MS / 6 ? second : minute).formatRange(from, to)}`;
      },
      pace({ tickets, seconds }: Pace) {
        if (tickets === 0) return t("pace.none");
        const unit = unitFor(seconds);
        return t(`pace.${unit}`, { rate: number((tickets * UNIT_SECONDS[unit]) / seconds) });
      },
      /** Undefined where the pace leads to no sell-out. */
      sellOut({ sellsOutAt, soldOutAt }: Pace, now: number) {
        const instant = soldOutAt ?? sellsOutAt;
        if (!instant) return undefined;
        const at = Date.parse(instant);
        return (sameDay(at, now) ? minute : day).format(at);
      },
    };
  }, [t, language, timeZone, money]);
}
