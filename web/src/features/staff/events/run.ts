const DAY_MS = 86_400_000;

export const MOST_DATES = 100;

/** From Monday, by JavaScript's numbers. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];

export interface Pattern {
  first: string;
  /** Empty for a single date. */
  last: string;
  time: string;
  weekdays: number[];
}

/** The starts that a pattern gives, as the venue's clocks show them. It stops at one more than can be added at a time. */
export function startsOf({ first, last, time, weekdays }: Pattern): string[] {
  // Days are counted in UTC, where all are equally long.
  const from = Date.parse(`${first}T00:00Z`);
  if (Number.isNaN(from) || !time) return [];
  if (!last) return [`${first}T${time}`];
  const starts: string[] = [];
  const until = weekdays.length > 0 ? Date.parse(`${last}T00:00Z`) : 0;
  for (let day = from; day <= until && starts.length <= MOST_DATES; day += DAY_MS) {
    const date = new Date(day);
    if (weekdays.includes(date.getUTCDay())) starts.push(`${date.toISOString().slice(0, 10)}T${time}`);
  }
  return starts;
}
