import { type Line, ownOf } from "@/api/basket";
import type { Category, Facts } from "@/api/food";

/** What is ordered from one menu, or one table, at one performance. */
export type Party = [Line, ...Line[]];

export const factsOf = (line: Line | undefined): Partial<Facts> => (line ? ownOf<Facts>(line) : {});

/** A key starts with the kind, the performance, and the menu or the sitting. */
export function partiesOf(lines: readonly Line[]): Party[] {
  const parties = new Map<string, Party>();
  for (const line of lines) {
    const name = line.key.split(":", 3).join();
    const party = parties.get(name);
    if (party) party.push(line);
    else parties.set(name, [line]);
  }
  return [...parties.values()];
}

export const dishesIn = (lines: readonly Line[], performanceId: string, menuId: string): Line[] =>
  lines.filter(({ key }) => key.startsWith(`food:${performanceId}:${menuId}:`));

export const tableIn = (lines: readonly Line[], performanceId: string): Line[] =>
  lines.filter(({ key }) => key.startsWith(`reservation:${performanceId}:`));

export type Counts = Record<string, number>;

export const chosenFrom = ({ items }: Category, counts: Counts): number =>
  items.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0);

/** How many more a category needs to match the guests; below zero, how many fewer. */
export function lacking(category: Category, counts: Counts, covers: number): number {
  const chosen = chosenFrom(category, counts);
  return category.rule === "any" || (category.rule === "eachOrNone" && chosen === 0) ? 0 : covers - chosen;
}
