import { queryOptions, useMutation } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";

export type Room = Schemas["WaitingroomRoom"];
export type RoomChange = Schemas["WaitingroomEdit"];

const at = (id: string) => ({ path: { id } });

export const roomsQuery = queryOptions({
  queryKey: ["staff", "queues"],
  queryFn: () => answer(client.GET("/api/v1/staff/queues")),
  refetchInterval: 2000,
});

/** As many coming performances as the server lists at once. */
export const seasonQuery = queryOptions({
  queryKey: ["staff", "performances", "season"],
  queryFn: () => answer(client.GET("/api/v1/staff/performances", { params: { query: { limit: 1000 } } })),
});

export const addRoom = (body: Schemas["WaitingroomNewRoom"]) =>
  answer(client.POST("/api/v1/staff/queues", { body }));

export const steerRoom = (id: string, body: RoomChange) =>
  answer(client.PATCH("/api/v1/staff/queues/{id}", { params: at(id), body }));

export const letIn = (id: string, code: string) =>
  answer(client.POST("/api/v1/staff/queues/{id}/admissions", { params: at(id), body: { code } }));

export const removeRoom = (id: string) =>
  done(client.DELETE("/api/v1/staff/queues/{id}", { params: at(id) }));

/** Makes a call, and is pending until the rooms have been read again. */
export const useRoomChange = () =>
  useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSettled: () => queryClient.invalidateQueries(roomsQuery),
  });
