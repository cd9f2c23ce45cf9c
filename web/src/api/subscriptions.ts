import { queryOptions } from "@tanstack/react-query";
import { at } from "@/api/params";
import { answer, client, queryClient, type Schemas } from "./client";

export type Subscription = Schemas["SubscribersSubscription"];
export type SubscribedConcert = Schemas["SubscribersConcert"];

/** The customer's, or with a token an order's. */
export const subscriptionsQuery = (token?: string) =>
  queryOptions({
    queryKey: ["subscriptions", token],
    async queryFn() {
      const call = token
        ? client.GET("/api/v1/orders/{token}/subscriptions", { params: { path: { token } } })
        : client.GET("/api/v1/account/subscriptions");
      return (await answer(call)).items;
    },
    staleTime: 0,
  });

export const exchangesQuery = (id: string, concert: string) =>
  queryOptions({
    queryKey: ["exchanges", id, concert],
    async queryFn() {
      const params = { path: { id }, query: { concert } };
      return (await answer(client.GET("/api/v1/account/subscriptions/{id}/exchanges", { params }))).items;
    },
    gcTime: 0,
    refetchOnWindowFocus: false,
  });

/** Tickets and orders change with a subscription, so all that is known is fetched again when next shown. */
async function shown(call: Promise<Schemas["SubscribersSubscriptions"]>): Promise<void> {
  const { items } = await call;
  await queryClient.invalidateQueries({ refetchType: "none" });
  queryClient.setQueryData(subscriptionsQuery().queryKey, items);
}

export const exchangeConcert = (id: string, body: Schemas["SubscribersExchange"]) =>
  shown(answer(client.POST("/api/v1/account/subscriptions/{id}/exchanges", { ...at(id), body })));

export const replaceCard = (id: string) =>
  shown(answer(client.POST("/api/v1/account/subscriptions/{id}/card", at(id))));
