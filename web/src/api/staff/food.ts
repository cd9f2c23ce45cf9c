import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { PROGRAMME, refreshed } from "./events";
import { filesAt } from "./reports";

export type Setup = Schemas["FoodSetup"];
export type Menu = Schemas["FoodMenu"];
export type Category = Schemas["FoodCategory"];
export type Item = Schemas["FoodItem"];
export type Point = Schemas["FoodPoint"];
export type Sitting = Schemas["FoodSitting"];
export type ListName = "kitchen" | "restaurant";
type Stamp = Schemas["FoodStamp"];

export const setupQuery = queryOptions({
  queryKey: [...PROGRAMME, "food"],
  queryFn: () => answer(client.GET("/api/v1/staff/food")),
});

export const saveMenu = (body: Menu) =>
  refreshed(
    answer(
      body.id
        ? client.PUT("/api/v1/staff/food/menus/{id}", { ...at(body.id), body })
        : client.POST("/api/v1/staff/food/menus", { body }),
    ),
  );

export const savePoint = (body: Point) =>
  refreshed(
    answer(
      body.id
        ? client.PUT("/api/v1/staff/food/points/{id}", { ...at(body.id), body })
        : client.POST("/api/v1/staff/food/points", { body }),
    ),
  );

export const saveSitting = (body: Sitting) =>
  refreshed(
    answer(
      body.id
        ? client.PUT("/api/v1/staff/food/sittings/{id}", { ...at(body.id), body })
        : client.POST("/api/v1/staff/food/sittings", { body }),
    ),
  );

export type Sort = "menus" | "points" | "sittings";

export const deleteEntry = (sort: Sort, { id = "", version = 0 }: Stamp) =>
  refreshed(done(client.DELETE(`/api/v1/staff/food/${sort}/{id}`, atVersion(id, version))));

export const foodListQuery = (list: ListName, id: string) =>
  queryOptions({
    queryKey: ["staff", "food-list", list, id],
    queryFn: () => answer(client.GET(`/api/v1/staff/performances/{id}/${list}-list`, at(id))),
    staleTime: 0,
    gcTime: 0,
  });

export const foodListFiles = (list: ListName, id: string) =>
  filesAt(`performances/${encodeURIComponent(id)}/${list}-list`, {});
