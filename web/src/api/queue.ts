import { queryOptions } from "@tanstack/react-query";
import { at } from "@/api/params";
import { isOnSale, type Performance } from "./catalogue";
import { answer, client, type Schemas } from "./client";
import { setServerTime, timeUntil } from "./serverClock";

export type Place = Schemas["WaitingroomPlace"];
export type QueueFrame = Schemas["WireQueueFrame"];

const PLACE = "/api/v1/queues/{id}/place";

function timed(place: Place): Place {
  setServerTime(place.serverTime, Date.now());
  return place;
}

/** The waiting room that stands before a performance's seats, while there is or will be something to buy. */
export function queueBefore(performance: Performance): string | undefined {
  const { availability, saleFrom, queueId } = performance;
  const coming = (availability === "notOnSale" || availability === "priority") && timeUntil(saleFrom) > 0;
  return isOnSale(performance) || coming || availability === "paused" ? queueId : undefined;
}

const lacksRank = (place: Place | undefined) =>
  place?.state === "waiting" && (place.rank === 0 || place.provisional);

/**
 * Asking also takes up a turn that has come, but not from a tab that nobody is looking at: the pass would run out unseen.
 * Nor when it is for the rank, which a whole crowd wants at once, since a busy shop serves turns first.
 */
export const placeQuery = (id: string) =>
  queryOptions({
    queryKey: ["place", id],
    queryFn: ({ client: cache, queryKey }): Promise<Place> =>
      answer(
        document.visibilityState === "visible" && !lacksRank(cache.getQueryData<Place>(queryKey))
          ? client.POST("/api/v1/queues/{id}/presence", at(id))
          : client.GET(PLACE, at(id)),
      ).then(timed),
    staleTime: 3000,
  });

export const joinQueue = (id: string, botToken?: string) =>
  answer(client.POST(PLACE, { ...at(id), body: { botToken } })).then(timed);

export const leaveQueue = (id: string) => answer(client.DELETE(PLACE, at(id)));

export const fetchFrame = (id: string) => answer(client.GET("/api/v1/queues/{id}", at(id)));
