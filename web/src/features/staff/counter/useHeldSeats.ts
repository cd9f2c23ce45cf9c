import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { ApiError, isTransient } from "@/api/client";
import { type Bill, type Choice, holdSeats, type SeatPick } from "@/api/staff/counter";
import { newId } from "@/lib/newId";
import { recall, remember } from "@/lib/tabMemory";

const MEMORY = "parkett.sale";

interface Sale {
  id: string;
  picks: SeatPick[];
}

const fresh = (): Sale => ({ id: newId(), picks: [] });

export const sameSeat = (
  a: Pick<SeatPick, "performanceId" | "seat">,
  b: Pick<SeatPick, "performanceId" | "seat">,
) => a.performanceId === b.performanceId && a.seat === b.seat;

/** What is left of the picks after a refusal: all but the seats that were taken, or else those that were held before. */
function afterRefusal(error: unknown, picks: SeatPick[], before: SeatPick[]): SeatPick[] {
  const taken = error instanceof ApiError && error.code === "seat_taken" ? (error.problem.seats ?? []) : [];
  // The refusal does not say at which performance, so a new pick is suspected first.
  const named = picks.filter(({ seat }) => taken.includes(seat));
  const added = named.filter((pick) => !before.some((old) => sameSeat(old, pick)));
  const lost = added.length > 0 ? added : named;
  return lost.length > 0 ? picks.filter((pick) => !lost.includes(pick)) : before;
}

/**
 * The seats of the sale at this tab. A change shows at once, and the server then holds and prices all of them.
 * The sale outlives a reload or a visit to another page.
 */
export function useHeldSeats(complimentary: boolean) {
  const [sale, setSale] = useState((): Sale => JSON.parse(recall(MEMORY) || "null") ?? fresh());
  const [held, setHeld] = useState<{ id: string; choice: Choice; bill: Bill }>();
  const [failure, setFailure] = useState<unknown>();
  const { id, picks } = sale;
  const own = held?.id === id ? held : undefined;

  const { mutate } = useMutation({
    // One at a time, so that the last change is also the last that the server hears of.
    scope: { id: MEMORY },
    mutationFn: (sent: { id: string; choice: Choice }) => holdSeats(sent.id, sent.choice),
    onSuccess: (bill, sent) => setHeld({ ...sent, bill }),
    onError(error, { choice }) {
      setFailure(error);
      if (isTransient(error)) return;
      setSale((now) => {
        const left =
          now.picks === choice.tickets
            ? afterRefusal(error, now.picks, own?.choice.tickets ?? [])
            : now.picks;
        return left === now.picks ? now : { ...now, picks: left };
      });
    },
  });
  useEffect(() => {
    remember(MEMORY, JSON.stringify({ id, picks }));
    mutate({ id, choice: { tickets: picks, complimentary } });
  }, [id, picks, complimentary, mutate]);

  return {
    id,
    picks,
    failure,
    /** The last that the server has priced. */
    bill: own?.bill,
    /** The bill is that of the picks as they are now. */
    settled: own?.choice.tickets === picks && own.choice.complimentary === complimentary,
    change(edit: (picks: SeatPick[]) => SeatPick[]) {
      setFailure(undefined);
      setSale((now) => ({ ...now, picks: edit(now.picks) }));
    },
    /** Begins another sale, and frees whatever this one still holds. */
    startOver() {
      mutate({ id, choice: { tickets: [] } });
      setFailure(undefined);
      setSale(fresh());
    },
  };
}

export type HeldSeats = ReturnType<typeof useHeldSeats>;
