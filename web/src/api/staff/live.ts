import { queryOptions } from "@tanstack/react-query";
import { answer, client, codeOf, queryClient, type Schemas } from "@/api/client";
import { readSales, type Sale, withRecent } from "./liveSales";

export type Figures = Schemas["LiveFigures"];
export type Tally = Schemas["LiveTally"];
export type Pace = Schemas["LivePace"];
export type Summary = Schemas["LiveSummary"];
export type Happening = Schemas["LiveHappening"];

export interface Live {
  figures: Figures;
  /** Every valid ticket, oldest first. It is the same array until one is sold or returned. */
  sales: readonly Sale[];
}

const POLL_MS = 1000;
const OVERVIEW_MS = 3000;
/** A poll on a dead link must fail soon, so that the screen says its figures are old. */
const PATIENCE_MS = 8000;

export const liveOverviewQuery = queryOptions({
  queryKey: ["staff", "live", "overview"],
  queryFn: ({ signal }) => answer(client.GET("/api/v1/staff/live", { signal })),
  staleTime: OVERVIEW_MS,
  refetchInterval: OVERVIEW_MS,
});

export const priceTypeNamesQuery = queryOptions({
  queryKey: ["staff", "live", "price-types"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/live/price-types"))).names,
  refetchInterval: 60_000,
});

/** Asks for all sales once, and after that only when the recent ones do not add up. */
export const liveQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "live", "figures", id],
    async queryFn({ queryKey, signal: cancelled }): Promise<Live> {
      const signal = AbortSignal.any([cancelled, AbortSignal.timeout(PATIENCE_MS)]);
      const poll = (allSales: boolean) =>
        answer(
          client.GET("/api/v1/staff/live/{id}", { params: { path: { id }, query: { allSales } }, signal }),
        );
      const earlier = queryClient.getQueryData<Live>(queryKey);
      if (earlier) {
        const figures = await poll(false);
        const sales = withRecent(earlier.sales, figures);
        if (sales) return { figures, sales };
      }
      const figures = await poll(true);
      return { figures, sales: readSales(figures.sales) };
    },
    staleTime: POLL_MS,
    refetchInterval: ({ state }) => (codeOf(state.error) === "performance_not_found" ? false : POLL_MS),
    retry: false,
    structuralSharing: false,
  });

/** `state` is what the map shows of the seat: when that changes, so has its history. */
export const seatHistoryQuery = (id: string, seat: number, state: string) =>
  queryOptions({
    queryKey: ["staff", "live", "history", id, seat, state],
    queryFn: ({ signal }) =>
      answer(client.GET("/api/v1/staff/live/{id}/seats/{seat}", { params: { path: { id, seat } }, signal })),
    staleTime: 0,
    gcTime: 0,
  });
