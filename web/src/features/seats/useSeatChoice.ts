import { useEffect, useMemo, useSyncExternalStore } from "react";
import { type Basket, basketQuery, useBasket } from "@/api/basket";
import type { PerformanceDetail } from "@/api/catalogue";
import { ApiError, isWorthRepeating, queryClient } from "@/api/client";
import { holdSeats, releaseSeat } from "@/api/tickets";
import { useVenue } from "@/api/venue";
import { FREE, HELD, type SeatStates } from "@/seatmap/seatStates";
import { type Refusal, SeatWishes, type Wishes } from "./seatWishes";

export interface SeatChoice {
  /** The basket's seats as they will be once the server has heard every tap. */
  mine: ReadonlySet<number>;
  /** Seats that were mine a moment ago, and that the live states may still call held. */
  leaving: ReadonlySet<number>;
  /** How many more tickets the basket may take. */
  room: number;
  /** Some tap is still on its way. */
  busy: boolean;
  refusal: Refusal | undefined;
  toggle(seat: number): void;
  dismissRefusal(): void;
}

type Seated = Pick<PerformanceDetail, "id" | "blocks">;

// Outlives the page, so that taps made just before leaving it still arrive in order.
const byPerformance = new Map<string, SeatWishes>();

/** The seats that go together with one: with distanced seating its block, otherwise itself. */
function blockOf({ blocks }: Seated, seat: number): number[] {
  return blocks?.find((block) => block.includes(seat)) ?? [seat];
}

/** A block is wished for by its first seat. */
function wishesFor(performance: Seated): SeatWishes {
  const performanceId = performance.id;
  const wishes =
    byPerformance.get(performanceId) ??
    new SeatWishes({
      hold: (seat) => holdSeats(performanceId, blockOf(performance, seat)),
      release: (seat) => releaseSeat(performanceId, seat),
      isTransient: isWorthRepeating,
    });
  byPerformance.set(performanceId, wishes);
  return wishes;
}

function sortOut(basket: Basket | undefined, performance: Seated, { pending, released }: Wishes) {
  const mine = new Set<number>();
  const leaving = new Set([...released].flatMap((seat) => blockOf(performance, seat)));
  let elsewhere = 0;
  for (const line of basket?.lines ?? []) {
    if (line.kind !== "ticket") continue;
    if (line.performanceId === performance.id && line.seat !== undefined) mine.add(line.seat);
    else elsewhere++;
  }
  for (const [first, held] of pending) {
    for (const seat of blockOf(performance, first)) {
      if (held) mine.add(seat);
      else {
        mine.delete(seat);
        leaving.add(seat);
      }
    }
  }
  return { mine, leaving, elsewhere };
}

/** A tap answers at once, and is undone if the server says no. */
export function useSeatChoice(performance: Seated, states: SeatStates): SeatChoice {
  const { maxTickets } = useVenue();
  const wishes = wishesFor(performance);
  const current = useSyncExternalStore(wishes.subscribe, wishes.current);
  // Only a subscription. The basket is read from the cache, which is written before a wish is
  // dropped; React hears of it later, and the seat would blink in between.
  useBasket();
  const latestBasket = () => queryClient.getQueryData(basketQuery.queryKey);
  const basket = latestBasket();
  const { mine, leaving, elsewhere } = useMemo(
    () => sortOut(basket, performance, current),
    [basket, performance, current],
  );

  useEffect(() => {
    const catchUp = () => {
      for (const seat of current.released) if (states.get(seat) !== HELD) wishes.seenFree(seat);
    };
    catchUp();
    return states.subscribe(catchUp);
  }, [states, wishes, current.released]);
  useEffect(() => () => wishes.refuse(), [wishes]);

  function toggle(tapped: number): void {
    const block = blockOf(performance, tapped);
    const [seat = tapped] = block;
    // Read afresh: two quick taps can both come before the next render.
    const now = sortOut(latestBasket(), performance, wishes.current());
    const state = states.get(seat);
    const refuse = (code: string, max?: number) =>
      wishes.refuse({ seat, error: new ApiError(409, { code, max }) });
    if (now.mine.has(seat)) wishes.wish(seat, false);
    // The seat's details say why a taken seat cannot be chosen.
    else if (state !== FREE && !(state === HELD && now.leaving.has(seat))) wishes.refuse();
    else if (now.mine.size + now.elsewhere + block.length > maxTickets) refuse("ticket_limit", maxTickets);
    else wishes.wish(seat, true);
  }

  const { pending, refusal } = current;
  const room = Math.max(0, maxTickets - mine.size - elsewhere);
  return {
    mine,
    leaving,
    room,
    busy: pending.size > 0,
    refusal,
    toggle,
    dismissRefusal: () => wishes.refuse(),
  };
}
