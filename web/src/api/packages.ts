import { queryOptions } from "@tanstack/react-query";
import { at } from "@/api/params";
import { changeBasket } from "./basket";
import { answer, client, type Schemas } from "./client";

export type Package = Schemas["PackagesView"];
export type PackageDate = Schemas["PackagesDate"];
export type Place = Schemas["PackagesPlace"];
export type Party = Schemas["PackagesQuantity"][];

/** All of them, or those that have a performance. */
export const packagesQuery = (performanceId?: string) =>
  queryOptions({
    queryKey: ["packages", performanceId],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/packages", { params: { query: { performanceId } } }))).items,
  });

export const packageQuery = (id: string) =>
  queryOptions({
    queryKey: ["package", id],
    queryFn: () => answer(client.GET("/api/v1/packages/{id}", at(id))),
  });

export const fetchStandIn = async (id: string, performanceId: string, seat: number) =>
  (
    await answer(
      client.GET("/api/v1/packages/{id}/stand-in", {
        params: { path: { id }, query: { performanceId, seat } },
      }),
    )
  ).seat;

export const setPackageSeats = (id: string, performanceIds: string[], places: Place[]) =>
  changeBasket(() =>
    answer(client.PUT("/api/v1/basket/packages/{id}/seats", { ...at(id), body: { performanceIds, places } })),
  );

export const setBestPackageSeats = (id: string, body: Schemas["PackagesWish"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/packages/{id}/best-seats", { ...at(id), body })));

/** With a performance, a flex package loses only that. */
export const removePackage = (id: string, performanceId?: string) =>
  changeBasket(() =>
    answer(
      client.DELETE("/api/v1/basket/packages/{id}", { params: { path: { id }, query: { performanceId } } }),
    ),
  );

/** The address of a package's own page. */
export function homeOf({ id, type, subscription }: Pick<Package, "id" | "type" | "subscription">): string {
  const folder = {
    package: "/packages",
    series: "/subscriptions/fixed-series",
    flex: subscription ? "/subscriptions/flex" : "/flex-package-builder",
    super: "/super-package-builder",
  }[type];
  return `${folder}/${id}`;
}
