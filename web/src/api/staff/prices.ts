import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";

export type PriceType = Schemas["ProgrammePriceType"];
export type PriceTable = Schemas["ProgrammePriceTable"];
export type NewPriceTable = Schemas["ProgrammeNewPriceTable"];
export type Prices = Schemas["ProgrammePrices"];
export type VatClass = Schemas["ProgrammeVATClass"];

export const priceTypesQuery = queryOptions({
  queryKey: [...PROGRAMME, "price-types"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/price-types"))).items,
});

export const priceTypeUseQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "effects", "price-type", id],
    queryFn: () => answer(client.GET("/api/v1/staff/price-types/{id}/use", at(id))),
    gcTime: 0,
  });

export const savePriceType = (before: PriceType | undefined, body: Schemas["ProgrammeNewPriceType"]) =>
  refreshed(
    answer(
      before
        ? client.PUT("/api/v1/staff/price-types/{id}", {
            ...at(before.id),
            body: { ...body, version: before.version },
          })
        : client.POST("/api/v1/staff/price-types", { body }),
    ),
  );

export const deletePriceType = ({ id, version }: PriceType) =>
  refreshed(done(client.DELETE("/api/v1/staff/price-types/{id}", atVersion(id, version))));

export const priceTablesQuery = queryOptions({
  queryKey: [...PROGRAMME, "price-tables"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/price-tables"))).items,
  // A date's form sends its user to another tab to make one.
  refetchOnWindowFocus: "always",
});

export const followersQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "followers", id],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/staff/price-tables/{id}/performances", at(id)))).items,
    staleTime: 0,
  });

export const addPriceTable = (body: NewPriceTable) =>
  refreshed(answer(client.POST("/api/v1/staff/price-tables", { body })));

export const changePriceTable = (id: string, body: Schemas["ProgrammePriceTableChange"]) =>
  refreshed(answer(client.PUT("/api/v1/staff/price-tables/{id}", { ...at(id), body })));

export const deletePriceTable = ({ id, version }: PriceTable) =>
  outdating(done(client.DELETE("/api/v1/staff/price-tables/{id}", atVersion(id, version))));

export const vatClassesQuery = queryOptions({
  queryKey: [...PROGRAMME, "vat-classes"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/vat-classes"))).items,
});

export const addVatClass = (body: Schemas["ProgrammeNewVATClass"]) =>
  refreshed(answer(client.POST("/api/v1/staff/vat-classes", { body })));

/** Without a rate, that day's change is removed. */
export const setVatRate = ({ name, version }: VatClass, from: string, rate?: number) =>
  refreshed(answer(client.PUT("/api/v1/staff/vat-rates", { body: { class: name, version, from, rate } })));

export const deleteVatClass = ({ name, version }: VatClass) =>
  refreshed(answer(client.DELETE("/api/v1/staff/vat-classes", { params: { query: { name, version } } })));
