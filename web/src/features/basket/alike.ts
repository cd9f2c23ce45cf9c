import type { Line } from "@/api/basket";

/** Units of one thing. */
export type Alike = [Line, ...Line[]];

/** Gathers the lines that a buyer cannot tell apart, in the order of their first. */
export function alike(lines: readonly Line[]): Alike[] {
  const rows = new Map<string, Alike>();
  for (const line of lines) {
    const look = JSON.stringify([
      line.kind,
      line.title,
      line.detail,
      line.price,
      line.for,
      line.own,
      line.gone,
    ]);
    const row = rows.get(look);
    if (row) row.push(line);
    else rows.set(look, [line]);
  }
  return [...rows.values()];
}
