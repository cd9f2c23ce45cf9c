import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, isTransient, queryClient, type Schemas } from "@/api/client";

export type Scan = Schemas["DoorScan"];
export type Verdict = Schemas["DoorVerdict"];
export type Admission = Schemas["DoorAdmission"];
export type Guest = Schemas["DoorGuest"];
export type GuestTicket = Schemas["DoorTicket"];

/** With a queue waiting, no answer soon is the same as none. */
const soon = () => AbortSignal.timeout(4_000);

const refresh = () => void queryClient.invalidateQueries({ queryKey: ["staff", "door"] });

/** Asks twice if it must. The scan's id makes that safe. */
export async function sendScan(body: Scan): Promise<Verdict> {
  const send = () => answer(client.POST("/api/v1/staff/door/scans", { body, signal: soon() }));
  return send()
    .catch((error: unknown) => (isTransient(error) ? send() : Promise.reject(error)))
    .finally(refresh);
}

export const undoAdmission = (id: string): Promise<void> =>
  done(
    client.DELETE("/api/v1/staff/door/admissions/{id}", { params: { path: { id } }, signal: soon() }),
  ).finally(refresh);

/** It is also how a door knows, between scans, that the shop can be reached. */
export const countQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "door", id, "count"],
    queryFn: () =>
      answer(
        client.GET("/api/v1/staff/door/performances/{id}", { params: { path: { id } }, signal: soon() }),
      ),
    refetchInterval: 3_000,
    refetchOnReconnect: "always",
    retry: false,
  });

export const guestsQuery = (id: string, q: string) =>
  queryOptions({
    queryKey: ["staff", "door", id, "guests", q],
    queryFn: () =>
      answer(
        client.GET("/api/v1/staff/door/performances/{id}/guests", {
          params: { path: { id }, query: { q } },
          signal: soon(),
        }),
      ),
    staleTime: 0,
    gcTime: 0,
    retry: false,
  });
