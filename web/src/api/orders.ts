import { queryOptions } from "@tanstack/react-query";
import { remember } from "@/lib/tabMemory";
import { ApiError, answer, client, type Schemas } from "./client";
import type { paths } from "./schema";

export type Order = Schemas["OrdersView"];

/** Where this tab notes the token of the order that it last began to pay. */
export const LAST_ORDER = "parkett.lastOrder";

export async function checkOut(body: Schemas["CheckoutRequest"]): Promise<Schemas["CheckoutStarted"]> {
  const started = await answer(client.POST("/api/v1/checkout", { body }));
  remember(LAST_ORDER, started.orderToken);
  return started;
}

/** Of a reserved order: a payment has begun through its link, and may yet arrive. */
export const isBeingPaid = ({ payment }: Pick<Order, "payment">): boolean =>
  payment === "open" || payment === "abandoned";

export const payReserved = (token: string, body: Schemas["CheckoutLinkPayment"]) =>
  answer(client.POST("/api/v1/orders/{token}/payment", { params: { path: { token } }, body }));

/** Reads an order. While it is unsettled, this also has the server ask the payment provider. */
export const orderQuery = (token: string) =>
  queryOptions({
    queryKey: ["order", token],
    queryFn() {
      if (token === "") throw new ApiError(404, { code: "order_not_found" });
      return answer(client.POST("/api/v1/orders/{token}/verification", { params: { path: { token } } }));
    },
  });

export const recentOrdersQuery = queryOptions({
  queryKey: ["orders"],
  queryFn: async () => (await answer(client.GET("/api/v1/orders"))).items,
  staleTime: 0,
});

export type OrderGroup = NonNullable<NonNullable<HistoryQuery>["group"]>;
type HistoryQuery = paths["/api/v1/account/orders"]["get"]["parameters"]["query"];

export const historyQuery = (query: HistoryQuery) =>
  queryOptions({
    queryKey: ["orders", query],
    queryFn: () => answer(client.GET("/api/v1/account/orders", { params: { query } })),
    staleTime: 0,
    gcTime: 0,
  });
