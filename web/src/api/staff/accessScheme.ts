import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import { at } from "@/api/params";

export type AccessCode = Schemas["AccessschemeCode"];

const SCHEME = ["staff", "access-scheme"];

export const accessCodesQuery = (q: string) =>
  queryOptions({
    queryKey: [...SCHEME, "codes", q],
    queryFn: () => answer(client.GET("/api/v1/staff/access-codes", { params: { query: { q } } })),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const customerAccessQuery = (id: string) =>
  queryOptions({
    queryKey: [...SCHEME, "customer", id],
    queryFn: () => answer(client.GET("/api/v1/staff/customers/{id}/access", at(id))),
  });

const refreshed = <T>(change: Promise<T>) =>
  change.finally(() => queryClient.invalidateQueries({ queryKey: SCHEME }));

export const issueAccessCode = (body: Schemas["AccessschemeNewCode"]) =>
  refreshed(answer(client.POST("/api/v1/staff/access-codes", { body })));
export const setAccessCodeExpiry = (id: string, expiresAt: string | undefined) =>
  refreshed(answer(client.PUT("/api/v1/staff/access-codes/{id}/expiry", { ...at(id), body: { expiresAt } })));
export const revokeAccessCode = (id: string) =>
  refreshed(done(client.DELETE("/api/v1/staff/access-codes/{id}", at(id))));
