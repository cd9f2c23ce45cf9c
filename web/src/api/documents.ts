import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "./client";

export type DoorTicket = Schemas["DocumentsTicket"];
export type Papers = Schemas["DocumentsPapers"];
export type Wallets = Schemas["DocumentsWallets"];

/** Where the files of an order, or of a shared ticket, are. */
export const orderFiles = (token: string) => `/api/v1/orders/${encodeURIComponent(token)}`;
export const sharedFiles = (token: string) => `/api/v1/shared-tickets/${encodeURIComponent(token)}`;

// Never fresh: a number may have been replaced in another tab, and the door would refuse the old one.
const staleTime = 0;

export const papersQuery = (token: string) =>
  queryOptions({
    queryKey: ["papers", token],
    queryFn: () => answer(client.GET("/api/v1/orders/{token}/documents", { params: { path: { token } } })),
    staleTime,
  });

export const sharedTicketQuery = (token: string) =>
  queryOptions({
    queryKey: ["shared-ticket", token],
    queryFn: () => answer(client.GET("/api/v1/shared-tickets/{token}", { params: { path: { token } } })),
    staleTime,
  });

export const upcomingQuery = queryOptions({
  queryKey: ["upcoming-tickets"],
  queryFn: async () => (await answer(client.GET("/api/v1/upcoming-tickets"))).orders,
  staleTime,
  // Not kept, so that the next person at this browser sees nothing of it.
  gcTime: 0,
});

export async function shareTicket(number: string) {
  await answer(client.POST("/api/v1/shared-tickets", { body: { number } }));
  await queryClient.invalidateQueries(upcomingQuery);
}

export async function withdrawShare(token: string) {
  const { orders } = await answer(
    client.DELETE("/api/v1/shared-tickets/{token}", { params: { path: { token } } }),
  );
  queryClient.setQueryData(upcomingQuery.queryKey, orders);
  for (const kind of ["papers", "tickets"]) queryClient.removeQueries({ queryKey: [kind] });
}
