import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "./client";

export type CreditEntry = Schemas["ReturnsEntry"];

export const creditQuery = queryOptions({
  queryKey: ["ownCredit"],
  queryFn: () => answer(client.GET("/api/v1/account/credit")),
  staleTime: 0,
  gcTime: 0,
});

export const returnOptionsQuery = (token: string) =>
  queryOptions({
    queryKey: ["returns", token],
    queryFn: () =>
      answer(client.GET("/api/v1/account/orders/{token}/returns", { params: { path: { token } } })),
    staleTime: 0,
    gcTime: 0,
  });

export const returnPreviewQuery = (token: string, positions: number[]) =>
  queryOptions({
    queryKey: ["returns", token, positions],
    queryFn: () =>
      answer(
        client.GET("/api/v1/account/orders/{token}/return-preview", {
          params: { path: { token }, query: { positions } },
          querySerializer: { array: { style: "form", explode: false } },
        }),
      ),
    gcTime: 0,
  });

/** It changes the order, its tickets, its papers and the credit, so everything is read again. */
export const returnForCredit = (token: string, body: Schemas["ReturnsCreditRequest"]) =>
  answer(
    client.POST("/api/v1/account/orders/{token}/returns", { params: { path: { token } }, body }),
  ).finally(() => void queryClient.invalidateQueries());
