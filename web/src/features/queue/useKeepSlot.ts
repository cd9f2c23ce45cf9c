import { useQuery } from "@tanstack/react-query";
import { placeQuery } from "@/api/queue";

/** The server gives away the slot of a shopper without seats who has not been seen for 90 s. */
const PRESENCE_MS = 25_000;

/** Tells the waiting room, if there is one, that the shopper is still choosing. */
export function useKeepSlot(queueId: string | undefined): void {
  useQuery({
    ...placeQuery(queueId ?? ""),
    enabled: queueId !== undefined,
    refetchInterval: PRESENCE_MS,
    notifyOnChangeProps: [],
  });
}
