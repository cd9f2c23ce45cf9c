import type { Sale } from "@/api/staff/liveSales";

export const UNIT_SECONDS = { minute: 60, hour: 3600, day: 86_400 } as const;

export type Unit = keyof typeof UNIT_SECONDS;

const { minute, hour, day } = UNIT_SECONDS;
const STEPS = [2, 5, 10, 30, minute, 5 * minute, 15 * minute, hour, 6 * hour, day, 7 * day];
const MOST_BARS = 64;

/** The unit in which a rate that is measured over so many seconds reads naturally. */
export const unitFor = (seconds: number): Unit =>
  seconds <= hour ? "minute" : seconds <= day ? "hour" : "day";

export interface Bars {
  /** The middle of each bar, in seconds since 1970. */
  times: number[];
  /** Tickets for each `unit`. */
  values: number[];
  unit: Unit;
}

/**
 * The rate of the first `count` sales, over the `span` seconds that end at `end`, or since the first sale if that is
 * later. Bars keep their edges as time passes, and those of a day begin at midnight, `zoneOffset` seconds from UTC.
 */
export function barsOf(
  sales: readonly Sale[],
  count: number,
  { end, span, zoneOffset }: { end: number; span: number; zoneOffset: number },
): Bars {
  const start = Math.min(Math.max(end - span, (sales[0]?.at ?? 0) / 1e6), end - minute);
  const step = STEPS.find((each) => (end - start) / each <= MOST_BARS) ?? 28 * day;
  const barAt = (seconds: number) => Math.floor((seconds + zoneOffset) / step);
  const first = barAt(start);
  const tickets = new Array<number>(barAt(end) - first + 1).fill(0);
  for (let i = count - 1; i >= 0; i--) {
    const bar = barAt((sales[i]?.at ?? 0) / 1e6) - first;
    if (bar < 0) break;
    if (bar < tickets.length) tickets[bar] = (tickets[bar] ?? 0) + 1;
  }
  const unit = step < hour ? "minute" : step < day ? "hour" : "day";
  return {
    times: tickets.map((_, bar) => (first + bar + 0.5) * step - zoneOffset),
    values: tickets.map((sold) => (sold * UNIT_SECONDS[unit]) / step),
    unit,
  };
}
