import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { filesAt, type Scope } from "./reports";

export type Fund = Schemas["DonationsFund"];
export type Appeal = Schemas["DonationsAppeal"];
export type Claim = Schemas["GiftaidClaim"];

export const fundsQuery = queryOptions({
  queryKey: ["staff", "funds"],
  queryFn: () => answer(client.GET("/api/v1/staff/funds")),
});

/** Shows a change's answer. After a refusal the list may be old, so it is fetched again. */
async function show<T>(queryKey: readonly unknown[], change: Promise<T>): Promise<void> {
  try {
    queryClient.setQueryData(queryKey, await change);
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey });
    throw error;
  }
}

const toFunds = (call: Parameters<typeof answer<Schemas["DonationsFunds"]>>[0]) =>
  show(fundsQuery.queryKey, answer(call));

export const saveFund = (before: Fund | undefined, body: Schemas["DonationsFundContent"]) =>
  toFunds(
    before
      ? client.PUT("/api/v1/staff/funds/{id}", {
          ...at(before.id),
          body: { ...body, version: before.version },
        })
      : client.POST("/api/v1/staff/funds", { body }),
  );
export const deleteFund = ({ id, version }: Fund) =>
  toFunds(client.DELETE("/api/v1/staff/funds/{id}", atVersion(id, version)));

export const saveAppeal = (fund: Fund, before: Appeal | undefined, body: Schemas["DonationsAppealContent"]) =>
  toFunds(
    before
      ? client.PUT("/api/v1/staff/appeals/{id}", {
          ...at(before.id),
          body: { ...body, version: before.version },
        })
      : client.POST("/api/v1/staff/funds/{id}/appeals", { ...at(fund.id), body }),
  );
export const deleteAppeal = ({ id, version }: Appeal) =>
  toFunds(client.DELETE("/api/v1/staff/appeals/{id}", atVersion(id, version)));

export const donorsQuery = (query: Scope) =>
  queryOptions({
    queryKey: ["staff", "donors", query],
    queryFn: () => answer(client.GET("/api/v1/staff/donors", { params: { query } })),
    staleTime: 0,
  });
export const donorFiles = (scope: Scope) => filesAt("donors", scope);

export const claimsQuery = queryOptions({
  queryKey: ["staff", "gift-aid"],
  queryFn: () => answer(client.GET("/api/v1/staff/gift-aid")),
  staleTime: 0,
});
export const makeClaim = (id: string) =>
  show(claimsQuery.queryKey, answer(client.POST("/api/v1/staff/gift-aid/claims", { body: { id } })));
export const deleteClaim = ({ id }: Claim) =>
  show(claimsQuery.queryKey, answer(client.DELETE("/api/v1/staff/gift-aid/claims/{id}", at(id))));
export const claimFile = ({ id }: Claim, format: "csv" | "xlsx") =>
  `/api/v1/staff/gift-aid/claims/${id}/file?format=${format}`;

export const declarationsQuery = (customerId: string) =>
  queryOptions({
    queryKey: ["staff", "declarations", customerId],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/staff/customers/{id}/gift-aid", at(customerId)))).items,
  });
