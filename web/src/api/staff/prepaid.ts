import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { PROGRAMME, refreshed } from "./events";

export type Plan = Schemas["PrepaidPlan"];
export type PlanContent = Schemas["PrepaidContent"];
export type Choice = Schemas["PrepaidChoice"];

const ALL = "/api/v1/staff/ticket-subscriptions";
const ONE = "/api/v1/staff/ticket-subscriptions/{id}";

export const plansQuery = queryOptions({
  queryKey: [...PROGRAMME, "ticket-subscriptions"],
  queryFn: () => answer(client.GET(ALL)),
});

export const savePlan = (before: Plan | undefined, body: PlanContent) =>
  refreshed(
    answer(
      before
        ? client.PUT(ONE, { ...at(before.id), body: { ...body, version: before.version } })
        : client.POST(ALL, { body }),
    ),
  );

export const deletePlan = ({ id, version }: Plan) =>
  refreshed(answer(client.DELETE(ONE, atVersion(id, version))));

export const customerSubscriptionsQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "ticket-subscriptions", id],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/staff/customers/{id}/ticket-subscriptions", at(id)))).items,
    staleTime: 0,
  });

export async function extendSubscription(
  id: string,
  subscriptionId: string,
  expiresAt: string,
): Promise<void> {
  const { items } = await answer(
    client.PUT("/api/v1/staff/customers/{id}/ticket-subscriptions/{subscriptionId}/expiry", {
      params: { path: { id, subscriptionId } },
      body: { expiresAt },
    }),
  );
  queryClient.setQueryData(customerSubscriptionsQuery(id).queryKey, items);
}
