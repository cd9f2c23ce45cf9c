import { queryOptions } from "@tanstack/react-query";
import { ask, store } from "./account";
import { changeBasket, type Line } from "./basket";
import { answer, client, queryClient, type Schemas } from "./client";

export type Cause = Schemas["DonationsCause"];
export type Donation = Schemas["DonationsRequest"];
export type Dedication = Omit<Donation, "fundId" | "appealId" | "amount">;

/** The fund and appeal of a gift in a basket. Other lines, a round-up too, have none. */
export function causeOf({ key }: Line): { fundId: string; appealId?: string } | undefined {
  const [, fundId, appealId] = /^donation:gift:(\d+):(\d+)$/.exec(key) ?? [];
  return fundId ? { fundId, appealId: appealId === "0" ? undefined : appealId } : undefined;
}

export const causesQuery = queryOptions({
  queryKey: ["causes"],
  queryFn: async () => (await answer(client.GET("/api/v1/causes"))).items,
});

export const donate = (body: Donation) =>
  changeBasket(() => answer(client.POST("/api/v1/basket/donations", { body })));
export const roundUp = () => changeBasket(() => answer(client.PUT("/api/v1/basket/round-up")));
export const coverFee = () => changeBasket(() => answer(client.PUT("/api/v1/basket/fee-cover")));

export const givingHistoryQuery = queryOptions({
  queryKey: ["giving-history"],
  queryFn: () => ask(client.GET("/api/v1/account/giving-history")),
  staleTime: 0,
});

export const giftAidQuery = queryOptions({
  queryKey: ["gift-aid"],
  queryFn: () => ask(client.GET("/api/v1/account/gift-aid")),
});

async function toGiftAid(change: Promise<Schemas["GiftaidStatus"]>): Promise<void> {
  await store(giftAidQuery.queryKey, change);
  void queryClient.invalidateQueries(givingHistoryQuery);
}

export const declareGiftAid = (body: Schemas["GiftaidForm"]) =>
  toGiftAid(ask(client.PUT("/api/v1/account/gift-aid", { body })));
export const withdrawGiftAid = () => toGiftAid(ask(client.DELETE("/api/v1/account/gift-aid")));
