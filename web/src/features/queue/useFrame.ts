import { useEffect, useState } from "react";
import { codeOf } from "@/api/client";
import { fetchFrame, type QueueFrame } from "@/api/queue";
import { watchQueue } from "@/api/socket";

const POLL_MS = 3000;
/** A socket that works is checked this seldom, since it says nothing of a room that has been removed. */
const POLLS_PER_CHECK = 20;

/** The frame that all who wait share: from the socket, or by polling while there is none. */
export function useFrame(queueId: string): QueueFrame | "removed" | undefined {
  const [frame, setFrame] = useState<QueueFrame | "removed">();
  useEffect(() => {
    let live = false;
    let polling = false;
    let rounds = 0;
    const stop = watchQueue(queueId, {
      frame(latest) {
        live = true;
        setFrame(latest);
      },
      lost() {
        live = false;
      },
    });
    async function poll() {
      if (polling || (live && ++rounds % POLLS_PER_CHECK !== 0)) return;
      polling = true;
      try {
        const latest = await fetchFrame(queueId);
        if (!live) setFrame(latest);
      } catch (error) {
        if (codeOf(error) === "queue_not_found") setFrame("removed");
      }
      polling = false;
    }
    const timer = setInterval(poll, POLL_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [queueId]);
  return frame;
}
