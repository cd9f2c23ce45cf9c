import type { StepName, Steps } from "@/api/checkout";

/** Where to go from a step: past those that are done, but never past a look at the order. */
export function stepAfter({ steps, next }: Steps, step: StepName): StepName {
  const later = steps.slice(steps.findIndex(({ name }) => name === step) + 1);
  return later.find(({ name, done }) => !done || name === "review" || name === "summary")?.name ?? next;
}

/** The step to show for an address: the one that it names if that is asked and in reach. */
export function stepFor(checkout: Steps, wanted: string): StepName {
  const names = checkout.steps.map(({ name }) => name);
  const named = names.find((name) => name === (wanted === "billing-address" ? "billing" : wanted));
  if (named && names.indexOf(named) <= names.indexOf(checkout.next)) return named;
  return wanted === "payment" || checkout.next === "basket" ? checkout.next : stepAfter(checkout, "basket");
}
