import { queryOptions } from "@tanstack/react-query";
import { changeBasket } from "./basket";
import { answer, client, queryClient, type Schemas } from "./client";

export type Level = Schemas["MembershipsOffer"];
export type Membership = Schemas["MembershipsView"];
export type Method = Schemas["RenewalsConsent"]["method"];

export const MEMBERSHIP = "membership";
export const keyOf = (level: Level) => `${MEMBERSHIP}:${level.id}`;

export const levelsQuery = queryOptions({
  queryKey: ["memberships", "levels"],
  queryFn: () => answer(client.GET("/api/v1/memberships")),
  // It says what the customer holds.
  staleTime: 0,
});

export const addMembership = (levelId: string, renewal?: Method) =>
  changeBasket(() => answer(client.POST("/api/v1/basket/memberships", { body: { levelId, renewal } })));

export const membershipsQuery = queryOptions({
  queryKey: ["memberships", "held"],
  queryFn: async () => (await answer(client.GET("/api/v1/account/memberships"))).items,
  staleTime: 0,
  gcTime: 0,
});

export const boughtQuery = (token: string) =>
  queryOptions({
    queryKey: ["memberships", "order", token],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/orders/{token}/memberships", { params: { path: { token } } }))).items,
    staleTime: 0,
  });

const AUTO_RENEW = "/api/v1/account/memberships/{id}/auto-renew";
const refresh = () => queryClient.invalidateQueries({ queryKey: ["memberships"] });

/** Leaves for the provider's page. */
export async function startAutoRenew(id: string, body: Schemas["RenewalsConsent"]): Promise<void> {
  try {
    location.assign((await answer(client.POST(AUTO_RENEW, { params: { path: { id } }, body }))).setupUrl);
  } catch (error) {
    void refresh();
    throw error;
  }
}

export const stopAutoRenew = (id: string) =>
  answer(client.DELETE(AUTO_RENEW, { params: { path: { id } } })).finally(refresh);

export const planQuery = (secret: string, left: boolean) =>
  queryOptions({
    queryKey: ["direct-debit", secret],
    queryFn: () =>
      answer(
        client.POST("/api/v1/direct-debits/{secret}/verification", {
          params: { path: { secret }, query: { left } },
        }),
      ),
  });
