import { queryOptions } from "@tanstack/react-query";
import { ask, forgetCustomer, store } from "./account";
import { client, type Schemas } from "./client";

export type Standing = Schemas["AccessschemeStanding"];
export type Need = Standing["needs"][number];

export const accessQuery = queryOptions({
  queryKey: ["access-scheme"],
  queryFn: () => ask(client.GET("/api/v1/account/access")),
});

/** Prices and places follow from the registration, so all that was fetched without it is old. */
async function reregister(change: Promise<Standing>): Promise<void> {
  await store(accessQuery.queryKey, change);
  void forgetCustomer();
}

export const registerAccessCode = (code: string) =>
  reregister(ask(client.PUT("/api/v1/account/access/registration", { body: { code } })));
export const removeAccessCode = () => reregister(ask(client.DELETE("/api/v1/account/access/registration")));
export const setAccessNeeds = (body: Schemas["AccessschemeNeeds"]) =>
  store(accessQuery.queryKey, ask(client.PUT("/api/v1/account/access/needs", { body })));
