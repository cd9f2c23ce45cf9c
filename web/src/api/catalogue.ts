import { queryOptions } from "@tanstack/react-query";
import { answer, client, type Schemas } from "./client";

export type EventSummary = Schemas["CatalogueEventView"];
export type EventDetail = Schemas["CatalogueEventDetail"];
export type Performance = Schemas["CataloguePerformanceView"];
export type PerformanceDetail = Schemas["CataloguePerformanceDetail"];
export type Availability = EventSummary["availability"];

export interface EventFilter {
  q?: string;
  from?: string;
  to?: string;
  genre?: string;
  hall?: string;
}

export const isOnSale = ({ availability }: Performance): boolean =>
  availability === "tickets" || availability === "limited";

export const eventsQuery = (filter: EventFilter) =>
  queryOptions({
    queryKey: ["events", filter],
    async queryFn({ signal }) {
      const events: EventSummary[] = [];
      for (;;) {
        const query = { ...filter, offset: events.length };
        const page = await answer(client.GET("/api/v1/events", { params: { query }, signal }));
        events.push(...page.items);
        if (events.length >= page.total) return events;
      }
    },
  });

export const filtersQuery = queryOptions({
  queryKey: ["event-filters"],
  queryFn: () => answer(client.GET("/api/v1/event-filters")),
});

export const eventQuery = (slug: string) =>
  queryOptions({
    queryKey: ["event", slug],
    queryFn: () => answer(client.GET("/api/v1/events/{slug}", { params: { path: { slug } } })),
  });

const WAITING_FOR_SALE_MS = 15_000;

export const performanceQuery = (id: string) =>
  queryOptions({
    queryKey: ["performance", id],
    queryFn: () => answer(client.GET("/api/v1/performances/{id}", { params: { path: { id } } })),
    // Somebody who waits on the page sees the sale open, or seats come back.
    refetchInterval: ({ state }) => (state.data && !isOnSale(state.data) ? WAITING_FOR_SALE_MS : false),
  });

export const planQuery = (hash: string) =>
  queryOptions({
    queryKey: ["plan", hash],
    queryFn: () => answer(client.GET("/api/v1/plans/{hash}", { params: { path: { hash } } })),
    staleTime: "static",
    structuralSharing: false,
  });

export async function fetchSeatStates(id: string, signal: AbortSignal): Promise<string> {
  const call = client.GET("/api/v1/performances/{id}/availability", { params: { path: { id } }, signal });
  return (await answer(call)).states;
}
