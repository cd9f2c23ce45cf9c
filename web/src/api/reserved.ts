import { queryOptions } from "@tanstack/react-query";
import { type Basket, changeBasket, refreshBasket } from "./basket";
import { answer, client, queryClient, type Schemas } from "./client";
import { orderQuery } from "./orders";

export type LaterOffer = Schemas["CheckoutLaterOffer"];

export const payLaterQuery = ({ id, version }: Basket) =>
  queryOptions({
    queryKey: ["payLater", id, version],
    queryFn: () => answer(client.GET("/api/v1/basket/pay-later")),
    staleTime: 0,
    gcTime: 0,
  });

export const payLater = (body: Schemas["CheckoutLaterRequest"]) =>
  answer(client.POST("/api/v1/basket/pay-later", { body }));

const at = (token: string) => ({ params: { path: { token } } });

/** Reads an order and the lists that have it again. */
export const refreshOrder = (token: string) =>
  Promise.all([
    queryClient.invalidateQueries(orderQuery(token)),
    queryClient.invalidateQueries({ queryKey: ["orders"] }),
  ]);

export const addToBasket = (token: string) =>
  changeBasket(() => answer(client.POST("/api/v1/account/orders/{token}/basket", at(token))));

export const releaseReserved = (token: string) =>
  answer(client.POST("/api/v1/account/orders/{token}/release", at(token))).finally(() =>
    Promise.all([refreshOrder(token), refreshBasket()]),
  );
