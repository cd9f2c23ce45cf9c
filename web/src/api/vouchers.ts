import { queryOptions } from "@tanstack/react-query";
import { type Basket, changeBasket } from "./basket";
import { stepsQuery } from "./checkout";
import { answer, client, queryClient, type Schemas } from "./client";

export type Deduction = Schemas["LedgerDeduction"];
export type VoucherBalance = Schemas["VouchersBalance"];

export const addVouchers = (body: Schemas["VouchersRequest"]) =>
  changeBasket(() => answer(client.POST("/api/v1/basket/gift-vouchers", { body })));

/** What is left to pay decides whether the checkout asks how. */
async function changePurse(call: () => Parameters<typeof answer<Basket>>[0]): Promise<Basket> {
  const basket = await changeBasket(() => answer(call()));
  await queryClient.invalidateQueries(stepsQuery);
  return basket;
}

export const applyVoucher = (code: string) =>
  changePurse(() => client.POST("/api/v1/basket/vouchers", { body: { code } }));
export const removeVoucher = (id: string) =>
  changePurse(() => client.DELETE("/api/v1/basket/vouchers/{id}", { params: { path: { id } } }));
export const spendCredit = (spend: boolean) =>
  changePurse(() => (spend ? client.PUT("/api/v1/basket/credit") : client.DELETE("/api/v1/basket/credit")));

export const spendableCreditQuery = (customerId: string | undefined) =>
  queryOptions({
    queryKey: ["account", "spendable-credit", customerId],
    queryFn: async () => (await answer(client.GET("/api/v1/basket/credit"))).available,
    enabled: customerId !== undefined,
    staleTime: 0,
  });

export const voucherBalance = (code: string) =>
  answer(client.POST("/api/v1/gift-vouchers/balance", { body: { code } }));

export const boughtVouchersQuery = (token: string) =>
  queryOptions({
    queryKey: ["bought-vouchers", token],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/orders/{token}/gift-vouchers", { params: { path: { token } } })))
        .items,
  });
