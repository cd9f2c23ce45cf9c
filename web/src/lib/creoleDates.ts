import type { DateFormats } from "./formats";

const MONTHS = "janvye fevriye mas avril me jen jiyè out septanm oktòb novanm desanm".split(" ");
const WEEKDAYS = "dimanch lendi madi mèkredi jedi vandredi samdi".split(" ");

/** Dates in Haitian Creole, which Intl lacks. */
export function creoleDates(timeZone: string): DateFormats {
  const numbers = new Intl.DateTimeFormat("en-US", {
    timeZone,
    year: "numeric",
    month: "numeric",
    day: "numeric",
  });
  function read(instant: string) {
    const parts = numbers.formatToParts(new Date(instant));
    const [year = 0, month = 1, day = 1] = ["year", "month", "day"].map((type) =>
      Number(parts.find((part) => part.type === type)?.value),
    );
    const weekday = WEEKDAYS[new Date(Date.UTC(year, month - 1, day)).getUTCDay()] ?? "";
    return { weekday, day: `${day}`, month: MONTHS[month - 1] ?? "", year };
  }
  return {
    shortDate(instant) {
      const { weekday, day, month } = read(instant);
      return `${weekday} ${day} ${month}`;
    },
    longDate(instant) {
      const { weekday, day, month, year } = read(instant);
      return `${weekday} ${day} ${month} ${year}`;
    },
    dateRange(first, last) {
      const [from, to] = [read(first), read(last)];
      const end = `${to.day} ${to.month} ${to.year}`;
      if (from.year !== to.year) return `${from.day} ${from.month} ${from.year} – ${end}`;
      if (from.month !== to.month) return `${from.day} ${from.month} – ${end}`;
      return from.day === to.day ? end : `${from.day}–${end}`;
    },
    dateParts(instant) {
      const { weekday, day, month } = read(instant);
      return { weekday, day, month: month.slice(0, 3) };
    },
  };
}
