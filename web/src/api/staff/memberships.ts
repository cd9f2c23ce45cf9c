import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import type { operations } from "@/api/schema";

export type Level = Schemas["MembershipsLevel"];
export type NewLevel = Schemas["MembershipsNewLevel"];
export type Member = Schemas["MembershipsMember"];
export type MemberSearch = NonNullable<operations["findMemberships"]["parameters"]["query"]>;

const KEY = ["staff", "memberships"];
const refresh = () => queryClient.invalidateQueries({ queryKey: KEY });

export const levelsQuery = queryOptions({
  queryKey: [...KEY, "levels"],
  queryFn: async () => (await answer(client.GET("/api/v1/staff/membership-levels"))).items,
  staleTime: 0,
});

export const saveLevel = (before: Level | undefined, body: NewLevel) =>
  answer(
    before
      ? client.PUT("/api/v1/staff/membership-levels/{id}", {
          params: { path: { id: before.id } },
          body: { ...body, version: before.version },
        })
      : client.POST("/api/v1/staff/membership-levels", { body }),
  ).finally(refresh);

export const deleteLevel = ({ id, version }: Level) =>
  done(
    client.DELETE("/api/v1/staff/membership-levels/{id}", { params: { path: { id }, query: { version } } }),
  ).finally(refresh);

export const membersQuery = (search: MemberSearch) =>
  infiniteQueryOptions({
    queryKey: [...KEY, "members", search],
    queryFn: ({ pageParam: before }) =>
      answer(client.GET("/api/v1/staff/memberships", { params: { query: { ...search, before } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    staleTime: 0,
  });

export const stopAutoRenew = (id: string) =>
  done(client.DELETE("/api/v1/staff/memberships/{id}/auto-renew", { params: { path: { id } } })).finally(
    refresh,
  );
