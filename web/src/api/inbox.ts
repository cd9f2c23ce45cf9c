import { queryOptions } from "@tanstack/react-query";
import { answer, client } from "./client";

export const inboxQuery = queryOptions({
  queryKey: ["inbox"],
  queryFn: async () => (await answer(client.GET("/api/v1/inbox"))).items,
  refetchInterval: 3000,
  staleTime: 0,
});

export const mailQuery = (id: string) =>
  queryOptions({
    queryKey: ["inbox", id],
    queryFn: () => answer(client.GET("/api/v1/inbox/{id}", { params: { path: { id } } })),
  });

export const attachmentUrl = (id: string, name: string) =>
  `/api/v1/inbox/${id}/files/${encodeURIComponent(name)}`;

export const mailPageUrl = (id: string) => `/api/v1/inbox/${id}/page`;
