import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";

export type StaffView = Schemas["AccountviewsView"];
export type ViewContent = Schemas["AccountviewsContent"];

const ALL = "/api/v1/staff/account-views";
const ONE = "/api/v1/staff/account-views/{id}";

export const staffViewsQuery = queryOptions({
  queryKey: [...PROGRAMME, "account-views"],
  queryFn: () => answer(client.GET(ALL)),
  staleTime: 0,
});

export const staffViewQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "account-views", id],
    queryFn: () => answer(client.GET(ONE, at(id))),
  });

export const markdownQuery = (markdown: string) =>
  queryOptions({
    queryKey: ["markdown", markdown],
    queryFn: () => answer(client.POST("/api/v1/staff/account-views/preview", { body: { markdown } })),
    gcTime: 0,
  });

export const addView = (body: ViewContent) => refreshed(answer(client.POST(ALL, { body })));
export const changeView = (id: string, body: Schemas["AccountviewsChange"]) =>
  refreshed(answer(client.PUT(ONE, { ...at(id), body })));
export const deleteView = ({ id, version }: StaffView) =>
  outdating(done(client.DELETE(ONE, atVersion(id, version))));
