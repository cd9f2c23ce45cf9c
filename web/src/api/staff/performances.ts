import { queryOptions } from "@tanstack/react-query";
import { performanceQuery } from "@/api/catalogue";
import { answer, client, type Schemas } from "@/api/client";

export type StaffPerformance = Schemas["CatalogueStaffPerformance"];

export const staffPerformancesQuery = (query: {
  q?: string;
  past?: boolean;
  id?: string;
  drafts?: boolean;
}) =>
  queryOptions({
    queryKey: ["staff", "performances", query],
    queryFn: () => answer(client.GET("/api/v1/staff/performances", { params: { query } })),
  });

/** A performance as the shop has it, also before it is published. What outdates the shop's query outdates this. */
export const performanceOrDraftQuery = (id: string) =>
  queryOptions({
    queryKey: [...performanceQuery(id).queryKey, "staff"],
    queryFn: () =>
      answer(client.GET("/api/v1/staff/performances/{id}/preview", { params: { path: { id } } })),
    refetchInterval: 15_000,
  });
