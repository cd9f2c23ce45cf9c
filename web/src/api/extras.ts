import { queryOptions } from "@tanstack/react-query";
import { changeBasket } from "./basket";
import { answer, client, queryClient, type Schemas } from "./client";

export type Ware = Schemas["MerchandiseWare"];
export type Evening = Schemas["SupplementsEvening"];
export type SupplementType = Schemas["SupplementsOffer"]["type"];

export const SUPPLEMENT_TYPES: SupplementType[] = ["parking", "cloakroom", "programme", "tour"];

const ON_SALE = ["extras"] as const;

export const merchandiseQuery = queryOptions({
  queryKey: [...ON_SALE, "merchandise"],
  queryFn: async () => (await answer(client.GET("/api/v1/merchandise"))).items,
  staleTime: 0,
});

/** Without ids, for all performances to come. */
export const eveningsQuery = (type?: SupplementType, performanceIds?: string[]) =>
  queryOptions({
    queryKey: [...ON_SALE, "supplements", type, performanceIds],
    async queryFn() {
      if (performanceIds?.length === 0) return [];
      const params = { query: { type, performanceIds } };
      const querySerializer = { array: { style: "form", explode: false } } as const;
      return (await answer(client.GET("/api/v1/supplements", { params, querySerializer }))).items;
    },
    staleTime: 0,
  });

export const bookingsQuery = (token: string) =>
  queryOptions({
    queryKey: ["order-supplements", token],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/orders/{token}/supplements", { params: { path: { token } } }))).items,
  });

export const refreshStock = () => queryClient.invalidateQueries({ queryKey: ON_SALE });

export const setMerchandise = (body: Schemas["MerchandiseRequest"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/merchandise", { body })));

export const setSupplement = (body: Schemas["SupplementsRequest"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/supplements", { body })));
