import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";

export type StaffPackage = Schemas["PackagesItem"];
export type PackageContent = Schemas["PackagesContent"];
export type Person = Pick<
  Schemas["SubscribersSubscriber"],
  "name" | "email" | "customerId" | "orderId" | "places"
>;
export type Renewer = Schemas["SubscribersRenewer"];

export const staffPackagesQuery = queryOptions({
  queryKey: [...PROGRAMME, "packages"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/packages"))).items,
  staleTime: 0,
});

export const packageDatesQuery = queryOptions({
  queryKey: [...PROGRAMME, "package-dates"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/package-dates"))).items,
});

export const savePackage = (before: StaffPackage | undefined, body: PackageContent) =>
  outdating(
    answer(
      before
        ? client.PUT("/api/v1/staff/packages/{id}", {
            ...at(before.id),
            body: { ...body, version: before.version },
          })
        : client.POST("/api/v1/staff/packages", { body }),
    ),
  );

export const deletePackage = ({ id, version }: StaffPackage) =>
  outdating(answer(client.DELETE("/api/v1/staff/packages/{id}", atVersion(id, version))));

export const rollQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "subscribers", id],
    queryFn: () => answer(client.GET("/api/v1/staff/packages/{id}/subscribers", at(id))),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.renewals.some(({ standing }) => standing === "pending") ? 1000 : false,
  });

export async function offerRenewal(id: string, until: string): Promise<void> {
  const call = client.POST("/api/v1/staff/packages/{id}/renewals", { ...at(id), body: { until } });
  queryClient.setQueryData(rollQuery(id).queryKey, await refreshed(answer(call)));
}

export const replaceSubscribersCard = (id: string) =>
  done(client.POST("/api/v1/staff/subscriptions/{id}/card", at(id)));
