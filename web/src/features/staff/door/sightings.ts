/** How long a code must have been out of view to be scanned again. */
const ABSENCE_MS = 3_000;

/**
 * Turns a camera's frames into scans. A ticket that stays in view counts once, or it would be called
 * already used the moment after it was admitted. Among several codes it takes none, since only one guest may have come.
 */
export function createSightings(): (codes: string[], now: number) => string | undefined {
  const lastSeen = new Map<string, number>();
  return (codes, now) => {
    for (const [code, at] of lastSeen) {
      if (codes.includes(code)) lastSeen.set(code, now);
      else if (now - at > ABSENCE_MS) lastSeen.delete(code);
    }
    const [code] = codes;
    if (code === undefined || codes.length > 1 || lastSeen.has(code)) return undefined;
    lastSeen.set(code, now);
    return code;
  };
}
