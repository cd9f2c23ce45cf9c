const DAY_MS = 86_400_000;

/** What a clock in the zone shows at an instant, as 2027-03-27T19:30. */
export function wallClock(instant: string | number, timeZone: string): string {
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" })
    .format(new Date(instant))
    .replace(" ", "T");
}

/** The first instant at which a clock in the zone shows this. Undefined for a time that the change to summer time skips. */
export function instantOf(shown: string, timeZone: string): string | undefined {
  const asUtc = Date.parse(`${shown}Z`);
  if (Number.isNaN(asUtc)) return undefined;
  const found = [asUtc - DAY_MS, asUtc + DAY_MS]
    .map((near) => asUtc - (Date.parse(`${wallClock(near, timeZone)}Z`) - near))
    .find((instant) => !Number.isNaN(instant) && wallClock(instant, timeZone) === shown);
  return found === undefined ? undefined : new Date(found).toISOString();
}
