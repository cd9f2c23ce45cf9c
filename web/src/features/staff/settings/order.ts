export type Rule = (list: readonly string[]) => boolean;

/** The server's rule for the checkout's steps. */
export const stepsAllowed: Rule = (steps) =>
  steps[0] === "basket" &&
  steps[1] === "account" &&
  steps.includes("payment") &&
  steps.slice(steps.indexOf("payment") + 1).every((step) => step === "summary");

/** The first way is the default, so it must need no address. */
export const deliveriesAllowed: Rule = (ways) => ways.length > 0 && ways[0] !== "post";

const inserted = (list: readonly string[], at: number, item: string) => [
  ...list.slice(0, at),
  item,
  ...list.slice(at),
];

/** Undefined where the rule or the list's end is in the way. */
export function moved(list: readonly string[], item: string, by: 1 | -1, rule: Rule): string[] | undefined {
  const to = list.indexOf(item) + by;
  if (!list.includes(item) || to < 0 || to >= list.length) return undefined;
  const next = inserted(
    list.filter((other) => other !== item),
    to,
    item,
  );
  return rule(next) ? next : undefined;
}

/** Switches an item off, or on as near its usual place as the rule allows. */
export function switched(
  list: readonly string[],
  item: string,
  usual: readonly string[],
  rule: Rule,
): string[] | undefined {
  if (list.includes(item)) return [list.filter((other) => other !== item)].find(rule);
  const later = list.findIndex((other) => usual.indexOf(other) > usual.indexOf(item));
  const best = later < 0 ? list.length : later;
  return Array.from({ length: list.length + 1 }, (_, at) => at)
    .sort((a, b) => Math.abs(a - best) - Math.abs(b - best))
    .map((at) => inserted(list, at, item))
    .find(rule);
}
