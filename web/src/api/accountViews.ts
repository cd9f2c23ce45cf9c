import { queryOptions } from "@tanstack/react-query";
import { ask } from "./account";
import { client, type Schemas } from "./client";

export type MarkdownNode = Schemas["AccountviewsNode"];

export const accountViewsQuery = queryOptions({
  queryKey: ["account-views"],
  queryFn: () => ask(client.GET("/api/v1/account/views")),
});

export const accountViewQuery = (slug: string) =>
  queryOptions({
    queryKey: ["account-views", slug],
    queryFn: () => ask(client.GET("/api/v1/account/views/{slug}", { params: { path: { slug } } })),
  });
