import { queryOptions, useQuery } from "@tanstack/react-query";
import { ApiError, answer, client, queryClient, type Schemas } from "./client";
import { setServerTime } from "./serverClock";

export type Basket = Schemas["BasketView"];
export type Line = Schemas["LineView"];

/** A line's own facts, as its kind stores them. An erased account's lines have none. */
export const ownOf = <Facts>(line: Line) => (line.own ?? {}) as Partial<Facts>;

/** The socket's events are only hints, so a basket with lines is also polled. */
const POLL_MS = 10_000;

let newest: { basket: Basket; receivedAt: number } | undefined;

/**
 * Makes a request that answers with the basket, and returns the newest basket known. Answers can
 * overtake each other, so a lower version is believed only if it was asked for after the higher arrived.
 */
async function ask(request: () => Promise<Basket>): Promise<Basket> {
  const askedAt = performance.now();
  const basket = await request();
  const receivedAt = performance.now();
  const overtaken = newest && askedAt < newest.receivedAt && basket.version < newest.basket.version;
  if (newest && overtaken) return newest.basket;
  setServerTime(basket.serverTime, Date.now());
  newest = { basket, receivedAt };
  return basket;
}

export const basketQuery = queryOptions({
  queryKey: ["basket"],
  queryFn: () => ask(() => answer(client.GET("/api/v1/basket"))),
  refetchOnWindowFocus: "always",
  refetchOnReconnect: "always",
  refetchInterval: ({ state }) => (state.data?.lines.length === 0 && !state.error ? false : POLL_MS),
});

/** Undefined until it has loaded. */
export function useBasket(): Basket | undefined {
  return useQuery(basketQuery).data;
}

export function refreshBasket(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: basketQuery.queryKey });
}

const queueListeners = new Set<(queueId: string) => void>();

/** Fires when a change is refused for want of a waiting room's pass. */
export function onQueueRequired(listener: (queueId: string) => void): () => void {
  queueListeners.add(listener);
  return () => void queueListeners.delete(listener);
}

/** Makes a change and shows its result. A refusal often means that our copy is old, so it is fetched again. */
export async function changeBasket(request: () => Promise<Basket>): Promise<Basket> {
  try {
    const basket = await ask(request);
    queryClient.setQueryData(basketQuery.queryKey, basket);
    // What the checkout asks, and objects to, follows from the basket.
    void queryClient.invalidateQueries({ queryKey: ["checkout"] });
    return basket;
  } catch (error) {
    void refreshBasket();
    const queueId = error instanceof ApiError && error.code === "queue_required" && error.problem.queueId;
    if (queueId) for (const listener of queueListeners) listener(queueId);
    throw error;
  }
}

export const emptyBasket = () => changeBasket(() => answer(client.DELETE("/api/v1/basket")));
/** Takes out lines that have no seat. */
export const removeLines = (keys: string[]) =>
  changeBasket(() => answer(client.POST("/api/v1/basket/removal", { body: { keys } })));
export const extendBasket = () => changeBasket(() => answer(client.POST("/api/v1/basket/extension")));
