import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { PROGRAMME, refreshed } from "./events";
import { filesAt } from "./reports";

export type Supplement = Schemas["SupplementsItem"];
export type SupplementContent = Schemas["SupplementsContent"];
export type Merchandise = Schemas["MerchandiseItem"];
export type MerchandiseContent = Schemas["MerchandiseContent"];
export type Parcel = Schemas["OrdersParcel"];
export type Shelf = "post" | "collect" | "done";

export const supplementsQuery = queryOptions({
  queryKey: [...PROGRAMME, "supplements"],
  queryFn: () => answer(client.GET("/api/v1/staff/supplements")),
});

export const saveSupplement = (before: Supplement | undefined, body: SupplementContent) =>
  refreshed(
    answer(
      before
        ? client.PUT("/api/v1/staff/supplements/{id}", {
            ...at(before.id),
            body: { ...body, version: before.version },
          })
        : client.POST("/api/v1/staff/supplements", { body }),
    ),
  );

export const deleteSupplement = ({ id, version }: Supplement) =>
  refreshed(answer(client.DELETE("/api/v1/staff/supplements/{id}", atVersion(id, version))));

export const setExternal = ({ id, external }: { id: string; external: boolean }) =>
  refreshed(answer(client.PUT("/api/v1/staff/events/{id}/promoter", { ...at(id), body: { external } })));

export const staffMerchandiseQuery = queryOptions({
  queryKey: [...PROGRAMME, "merchandise"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/merchandise"))).items,
  staleTime: 0,
});

export const saveMerchandise = (before: Merchandise | undefined, body: MerchandiseContent) =>
  refreshed(
    answer(
      before
        ? client.PUT("/api/v1/staff/merchandise/{id}", {
            ...at(before.id),
            body: { ...body, version: before.version },
          })
        : client.POST("/api/v1/staff/merchandise", { body }),
    ),
  );

export const deleteMerchandise = ({ id, version }: Merchandise) =>
  refreshed(answer(client.DELETE("/api/v1/staff/merchandise/{id}", atVersion(id, version))));

export const extrasListQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "extras-list", id],
    queryFn: () => answer(client.GET("/api/v1/staff/performances/{id}/supplements", at(id))),
    staleTime: 0,
    gcTime: 0,
  });

export const extrasListFiles = (id: string) =>
  filesAt(`performances/${encodeURIComponent(id)}/supplements`, {});

export const dispatchQuery = (query: { show: Shelf; q: string }) =>
  queryOptions({
    queryKey: ["staff", "dispatch", query],
    queryFn: () => answer(client.GET("/api/v1/staff/dispatch", { params: { query } })),
    staleTime: 0,
    gcTime: 0,
  });

export const dispatchFiles = filesAt("dispatch", {});

/** Marks a parcel that waits, or undoes that for one that does not. */
export const toggleParcel = (id: string, { orderId, tickets, goods, handedAt }: Parcel) =>
  answer(
    client.POST("/api/v1/staff/orders/{id}/dispatch", {
      ...at(orderId),
      body: { id, done: !handedAt, tickets, goods },
    }),
  ).finally(() => queryClient.invalidateQueries({ queryKey: ["staff"] }));
