export interface Range {
  from: string;
  to: string;
}

/** Common ranges around a day such as 2027-03-27. They count on the calendar alone, so no zone comes into it. */
export function rangesAround(today: string) {
  const [year = 0, month = 0, date = 0] = today.split("-").map(Number);
  const day = (inMonth: number, onDate: number) =>
    new Date(Date.UTC(year, inMonth - 1, onDate)).toISOString().slice(0, 10);
  return {
    today: { from: today, to: today },
    yesterday: { from: day(month, date - 1), to: day(month, date - 1) },
    days7: { from: day(month, date - 6), to: today },
    days30: { from: day(month, date - 29), to: today },
    month: { from: day(month, 1), to: today },
    lastMonth: { from: day(month - 1, 1), to: day(month, 0) },
    year: { from: day(1, 1), to: today },
  } satisfies Record<string, Range>;
}
