import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";

export type PromoCode = Schemas["PromotionsCode"];
export type PromoTerms = Schemas["PromotionsTerms"];

const ALL = "/api/v1/staff/promo-codes";
const ONE = "/api/v1/staff/promo-codes/{id}";

export const promoCodesQuery = (query: { q: string; limit: number; offset: number; programmeId?: number }) =>
  queryOptions({
    queryKey: [...PROGRAMME, "promo-codes", query],
    queryFn: () => answer(client.GET(ALL, { params: { query } })),
    staleTime: 0,
  });

export const promoCodeQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "promo-code", id],
    queryFn: () => answer(client.GET(ONE, at(id))),
  });

export const addPromoCode = (body: PromoTerms) => refreshed(answer(client.POST(ALL, { body })));

export const changePromoCode = (id: string, body: Schemas["PromotionsChange"]) =>
  refreshed(answer(client.PUT(ONE, { ...at(id), body })));

export const deletePromoCode = ({ id, version }: PromoCode) =>
  outdating(done(client.DELETE(ONE, atVersion(id, version))));
