import { creoleDates } from "./creoleDates";
import { intlLocale } from "./language";

export interface Formats extends DateFormats {
  /** Whole öre. Decimals are shown only where there are any. */
  money(amount: number): string;
  /** A rate in hundredths of a percent. */
  percent(rate: number): string;
  /** 19:30 */
  time(instant: string): string;
}

export interface DateFormats {
  /** Sat 27 Mar */
  shortDate(instant: string): string;
  /** Saturday 27 March 2027 */
  longDate(instant: string): string;
  /** 27–28 Mar 2027 */
  dateRange(first: string, last: string): string;
  dateParts(instant: string): { weekday: string; day: string; month: string };
}

/** Times are always the venue's, wherever the reader is. */
export function createFormats(language: string, currency: string, timeZone: string): Formats {
  const locale = intlLocale(language);
  const dates = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone });
  const of = (format: Intl.DateTimeFormat) => (instant: string) => format.format(new Date(instant));
  const amounts = (digits: number) =>
    new Intl.NumberFormat(locale, {
      style: "currency",
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const [whole, exact] = [amounts(0), amounts(2)];
  const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 });
  const range = dates({ day: "numeric", month: "short", year: "numeric" });
  const short = dates({ weekday: "short", day: "numeric", month: "short" });

  return {
    money: (amount) => (amount % 100 === 0 ? whole : exact).format(amount / 100),
    percent: (rate) => percent.format(rate / 10_000),
    time: of(dates(language === "ht" ? { timeStyle: "short", hourCycle: "h23" } : { timeStyle: "short" })),
    shortDate: of(short),
    longDate: of(dates({ dateStyle: "full" })),
    dateRange: (first, last) => range.formatRange(new Date(first), new Date(last)),
    dateParts(instant) {
      const parts = short.formatToParts(new Date(instant));
      const part = (type: string) => parts.find((p) => p.type === type)?.value.replace(".", "") ?? "";
      return { weekday: part("weekday"), day: part("day"), month: part("month") };
    },
    ...(language === "ht" && creoleDates(timeZone)),
  };
}

/** 14:05 */
export function formatCountdown(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
