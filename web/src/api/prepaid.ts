import { queryOptions } from "@tanstack/react-query";
import { ask } from "./account";
import { type Basket, changeBasket, type Line } from "./basket";
import { answer, client, type Schemas } from "./client";

export type Offer = Schemas["PrepaidOffer"];
export type Subscription = Schemas["PrepaidSubscription"];
export type Structure = Schemas["PrepaidStructure"];
export type Redeemable = Schemas["PrepaidRedeemable"];

export const isOfPlan = ({ key }: Line, planId: string) => key.startsWith(`ticketSubscription:${planId}:`);

export const offersQuery = queryOptions({
  queryKey: ["ticket-subscriptions", "offers"],
  queryFn: async () => (await answer(client.GET("/api/v1/ticket-subscriptions"))).items,
});

export const setTicketSubscriptions = (body: Schemas["PrepaidRequest"]) =>
  changeBasket(() => ask(client.PUT("/api/v1/basket/ticket-subscriptions", { body })));

export const subscriptionsQuery = queryOptions({
  queryKey: ["ticket-subscriptions", "held"],
  queryFn: async () => (await ask(client.GET("/api/v1/account/ticket-subscriptions"))).items,
  staleTime: 0,
  gcTime: 0,
});

export const redeemableQuery = ({ id, version }: Basket) =>
  queryOptions({
    queryKey: ["ticket-subscriptions", "redeemable", id, version],
    queryFn: async () => (await answer(client.GET("/api/v1/basket/ticket-vouchers"))).items,
    staleTime: 0,
  });

export const redeemVoucher = (body: Schemas["PrepaidRedemption"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/ticket-vouchers", { body })));
