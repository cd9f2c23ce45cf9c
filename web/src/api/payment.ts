import { queryOptions } from "@tanstack/react-query";
import { answer, client, type Schemas } from "./client";

export type Card = Schemas["PaymentsCard"];
export type CardDetails = Schemas["PaymentsCardDetails"];
export type Choice = Schemas["PaymentsChoice"];
export type Way = Schemas["PaymentsWay"];

// Not kept once unused, since the next visitor in this tab may be someone else.
const personal = { staleTime: 0, gcTime: 0 };

const fetchWays = (total: number, rehearsal?: boolean, token?: string) =>
  token
    ? client.GET("/api/v1/orders/{token}/payment-ways", { params: { path: { token } } })
    : client.GET("/api/v1/checkout/payment-ways", { params: { query: { total, rehearsal } } });

export const waysQuery = (total: number, rehearsal?: boolean, orderToken?: string) =>
  queryOptions({
    ...personal,
    queryKey: ["payment-ways", total, rehearsal, orderToken],
    queryFn: async () => (await answer(fetchWays(total, rehearsal, orderToken))).items,
    // Finds a rate that has changed while the page stood open.
    refetchInterval: 30_000,
  });

export const cardsQuery = queryOptions({
  ...personal,
  queryKey: ["account", "cards"],
  queryFn: async () => (await answer(client.GET("/api/v1/account/cards"))).items,
});

export const preferCard = async (id: string) =>
  (await answer(client.POST("/api/v1/account/cards/{id}/preference", { params: { path: { id } } }))).items;

export const removeCard = async (id: string) =>
  (await answer(client.DELETE("/api/v1/account/cards/{id}", { params: { path: { id } } }))).items;
