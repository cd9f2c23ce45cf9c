import { queryOptions, useMutation } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";

export type SeatControl = Schemas["SeatcontrolControl"];
export type Allocation = Schemas["InventoryAllocation"];
export type Outcome = Schemas["InventoryOutcome"];
export type Terms = Pick<Allocation, "name" | "releaseAt">;

const PERFORMANCE = "/api/v1/staff/performances/{id}";
const ALLOCATION = `${PERFORMANCE}/allocations/{allocationId}` as const;

export const seatControlQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "seat-control", id],
    queryFn: () => answer(client.GET(`${PERFORMANCE}/seat-control`, { params: { path: { id } } })),
    refetchInterval: 3000,
  });

/** The changes that staff can make to a performance's seats. */
function changesTo(id: string) {
  const params = { path: { id } };
  const of = (allocationId: string) => ({ path: { id, allocationId } });
  return {
    block: (seats: number[], reason: string) =>
      answer(client.POST(`${PERFORMANCE}/seats/block`, { params, body: { seats, reason } })),
    unblock: (seats: number[]) =>
      answer(client.POST(`${PERFORMANCE}/seats/unblock`, { params, body: { seats } })),
    deallocate: (seats: number[]) =>
      answer(client.POST(`${PERFORMANCE}/seats/deallocate`, { params, body: { seats } })),
    moveToBand: (seats: number[], band: number | undefined) =>
      answer(client.POST(`${PERFORMANCE}/seats/band`, { params, body: { seats, band } })),
    allocate: (seats: number[], terms: Terms) =>
      answer(client.POST(`${PERFORMANCE}/allocations`, { params, body: { seats, ...terms } })),
    allocateMore: (allocationId: string, seats: number[]) =>
      answer(client.POST(`${ALLOCATION}/seats`, { params: of(allocationId), body: { seats } })),
    editAllocation: (allocationId: string, version: number, terms: Terms) =>
      answer(client.PUT(ALLOCATION, { params: of(allocationId), body: { version, ...terms } })),
    releaseAllocation: (allocationId: string) =>
      answer(client.POST(`${ALLOCATION}/release`, { params: of(allocationId) })),
    deleteAllocation: (allocationId: string) =>
      answer(client.DELETE(ALLOCATION, { params: of(allocationId) })),
    sellSection: (section: number, on: boolean) =>
      answer(
        client.PUT(`${PERFORMANCE}/sections/{section}`, { params: { path: { id, section } }, body: { on } }),
      ),
    pause: (on: boolean) => answer(client.PUT(`${PERFORMANCE}/pause`, { params, body: { on } })),
    releaseCompanions: (on: boolean) =>
      answer(client.PUT(`${PERFORMANCE}/companion-release`, { params, body: { on } })),
  };
}

export type SeatChanges = ReturnType<typeof changesTo>;

/** Makes a change, and is pending until the seats have been read again. */
export function useSeatChange<Result>(id: string) {
  return useMutation({
    mutationFn: (change: (changes: SeatChanges) => Promise<Result>) => change(changesTo(id)),
    onSettled: () => queryClient.invalidateQueries(seatControlQuery(id)),
  });
}
