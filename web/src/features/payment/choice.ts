import type { Choice, Way } from "@/api/payment";

export const choiceOf = (way: Way, saveCard = false): Choice => ({
  method: way.method,
  cardId: way.card?.id,
  charge: way.charge,
  saveCard: saveCard && way.canSave,
});

/** The way that a choice names, or the one to suggest if it names none that is offered. */
export const wayOf = (ways: Way[], choice: Choice | undefined): Way | undefined =>
  ways.find((way) => way.method === choice?.method && way.card?.id === choice.cardId) ?? ways[0];

/** The choice brought in line with what is offered now, or undefined if it is so already. */
export function corrected(ways: Way[], choice: Choice | undefined): Choice | undefined {
  const way = wayOf(ways, choice);
  if (!way) return undefined;
  const right = choiceOf(way, choice?.saveCard);
  const same =
    right.method === choice?.method &&
    right.cardId === choice?.cardId &&
    right.charge === choice?.charge &&
    right.saveCard === Boolean(choice?.saveCard);
  return same ? undefined : right;
}
