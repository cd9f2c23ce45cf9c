import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";

export type Rush = Schemas["RehearsalsRush"];

export const isUnderWay = ({ state }: Rush): boolean => state === "running" || state === "stopping";

export const rehearsalsQuery = queryOptions({
  queryKey: ["staff", "rehearsals"],
  async queryFn() {
    const [rehearsals, rushes] = await Promise.all([
      answer(client.GET("/api/v1/staff/rehearsals")),
      answer(client.GET("/api/v1/staff/rushes")),
    ]);
    return rehearsals.items.map((rehearsal) => ({
      ...rehearsal,
      rush: rushes.items.find(({ rehearsalId }) => rehearsalId === rehearsal.id),
    }));
  },
  refetchInterval: ({ state }) => (state.data?.some(({ rush }) => rush && isUnderWay(rush)) ? 1000 : 10_000),
});

export const startRush = (body: Schemas["RehearsalsNewRush"]) =>
  answer(client.POST("/api/v1/staff/rushes", { body }));

export const stopRush = (id: string) =>
  done(client.POST("/api/v1/staff/rushes/{id}/stop", { params: { path: { id } } }));

export const deleteRehearsal = (id: string) =>
  done(client.DELETE("/api/v1/staff/rehearsals/{id}", { params: { path: { id } } }));
