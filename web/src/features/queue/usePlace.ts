import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { codeOf, isTransient, queryClient } from "@/api/client";
import { joinQueue, leaveQueue, type Place, placeQuery } from "@/api/queue";
import { botToken } from "@/features/login/botCheck";
import { loadTexts } from "@/lib/i18n";
import { type Standing, standingOf } from "./standing";
import { useFrame } from "./useFrame";

const ASK_AGAIN_MS = 2000;
/** Everyone learns of the draw at one instant, and must not ask for their rank at one. */
const SPREAD_MS = 3000;

/** Only the server knows whether this visitor's network needs the bot check. */
async function joinPastBotCheck(queueId: string): Promise<Place> {
  try {
    return await joinQueue(queueId);
  } catch (error) {
    if (codeOf(error) !== "bot_check_failed") throw error;
    await loadTexts("account");
    return joinQueue(queueId, await botToken("queue"));
  }
}

/** Joins a waiting room and follows the place. `attentive` also notices a pass from the box office, which no frame tells of. */
export function usePlace(queueId: string, attentive: boolean) {
  const query = placeQuery(queueId);
  const { data, error, refetch, isFetchedAfterMount } = useQuery({
    ...query,
    refetchOnMount: "always",
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
  });
  // What was cached may be a pass that has just been refused.
  const place = isFetchedAfterMount && !(error && data?.state === "admitted") ? data : undefined;
  const shared = useFrame(queueId);
  const removed = shared === "removed" || codeOf(error) === "queue_not_found";
  const frame = shared === "removed" ? undefined : (shared ?? place?.queue);

  const change = {
    async onSuccess(next: Place) {
      await queryClient.cancelQueries({ queryKey: query.queryKey });
      queryClient.setQueryData(query.queryKey, next);
    },
  };
  const join = useMutation({
    ...change,
    mutationFn: () => joinPastBotCheck(queueId),
    retry: (failures, failure) => isTransient(failure) && failures < 5,
  });
  const leave = useMutation({ ...change, mutationFn: () => leaveQueue(queueId) });

  let standing: Standing | undefined;
  if (removed) standing = { kind: "admitted" };
  else if (place && frame) standing = standingOf(place, frame);
  const kind = standing?.kind;

  // Only a visitor who came without a place joins unasked. One whose place went has left, perhaps in another tab.
  const hadPlace = useSticky(place !== undefined && place.state !== "none");
  const unasked = kind === "joining" && !hadPlace && join.isIdle;
  const { mutate } = join;
  useEffect(() => {
    if (unasked) mutate();
  }, [unasked, mutate]);

  const asking =
    kind === "turn" || kind === "drawing" || place?.provisional || attentive || isTransient(error);
  useEffect(() => {
    if (!asking) return;
    const ask = () => void refetch({ cancelRefetch: false });
    let repeat: ReturnType<typeof setInterval> | undefined;
    const first = setTimeout(
      () => {
        ask();
        repeat = setInterval(ask, ASK_AGAIN_MS);
      },
      kind === "turn" ? 0 : Math.random() * SPREAD_MS,
    );
    return () => {
      clearTimeout(first);
      clearInterval(repeat);
    };
  }, [asking, kind, refetch]);

  const left = kind === "joining" && hadPlace && !join.isPending;
  return { standing, left, frame, code: place?.code, error: place ? undefined : error, join, leave };
}

/** True from the first time that `now` is. */
function useSticky(now: boolean): boolean {
  const [ever, setEver] = useState(now);
  if (now && !ever) setEver(true);
  return ever || now;
}
