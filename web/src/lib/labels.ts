const collator = new Intl.Collator("sv", { numeric: true });
const LETTERS = /^\p{L}{1,3}$/u;

/** The order in which rows and seats are counted: 9 before 10, and Z before AA. */
export function compareLabels(a: string, b: string): number {
  const byLength = LETTERS.test(a) && LETTERS.test(b) ? a.length - b.length : 0;
  return byLength || collator.compare(a, b);
}
