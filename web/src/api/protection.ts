import { changeBasket, type Line } from "./basket";
import { answer, client } from "./client";

/** The keys of the tickets that have refund protection. */
export const protectedKeys = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ kind, needs, gone }) => (kind === "protection" && needs && !gone ? [needs] : []));

export const protect = (tickets: string[]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/protection", { body: { tickets } })));
