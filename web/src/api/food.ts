import { queryOptions } from "@tanstack/react-query";
import { changeBasket } from "./basket";
import { answer, client, type Schemas } from "./client";

export type Evening = Schemas["FoodEvening"];
export type Menu = Schemas["FoodMenuView"];
export type Category = Schemas["FoodCategoryView"];
export type Tables = Schemas["FoodTables"];

/** The facts of a line of food or a place at a table. */
export interface Facts {
  note: string;
  menuId: string;
  itemId: string;
  covers: number;
  pointId: string;
  sittingId: string;
  minutesBefore: number;
}

export interface Scope {
  performanceId?: string;
  /** The token of an earlier order whose tickets count. */
  order?: string;
  all?: boolean;
}

export const eveningsQuery = (query: Scope) =>
  queryOptions({
    // Under "checkout", which every change of the basket outdates.
    queryKey: ["checkout", "food", query],
    queryFn: async () => (await answer(client.GET("/api/v1/food-and-drink", { params: { query } }))).items,
    staleTime: 0,
  });

export const putFood = (body: Schemas["FoodOrder"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/food", { body })));

export const putTable = (body: Schemas["FoodTable"]) =>
  changeBasket(() => answer(client.PUT("/api/v1/basket/table", { body })));

export const hasOffer = ({ menus, tables }: Evening): boolean => menus.length > 0 || tables !== undefined;

export const canOrder = ({ menus, tables, tickets }: Evening): boolean =>
  tickets > 0 && (menus.some(({ open }) => open) || (tables?.state === "open" && tables.room > 0));
