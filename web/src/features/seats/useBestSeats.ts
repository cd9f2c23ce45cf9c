import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { type BestSeatsWish, holdBestSeats } from "@/api/tickets";
import type { Hall } from "./useHall";

export type Wish = Omit<BestSeatsWish, "performanceId" | "replace" | "avoid">;

interface Offer {
  wish: Wish;
  seats: number[];
  /** These seats and those that were turned down before them. */
  shown: number[];
}

/** The server takes a bounded list; the oldest seats may then be offered again. */
const MOST_AVOIDED = 180;

/** Asks the shop to choose. Its last offer stands for as long as all of it is in the basket, and the next replaces it. */
export function useBestSeats({ performance, choice }: Hall, onFound: (seats: number[]) => void) {
  const [last, setLast] = useState<Offer>();
  const offer = last?.seats.every((seat) => choice.mine.has(seat)) ? last : undefined;
  const search = useMutation({
    mutationFn: ({ wish, avoid }: { wish: Wish; avoid: number[] }) =>
      holdBestSeats({ ...wish, performanceId: performance.id, replace: offer?.seats, avoid }),
    onSuccess(seats, { wish, avoid }) {
      setLast({ wish, seats, shown: [...avoid, ...seats].slice(-MOST_AVOIDED) });
      onFound(seats);
    },
  });
  return {
    offer,
    lastWish: last?.wish,
    busy: search.isPending,
    error: search.error,
    forgetError: search.reset,
    find: (wish: Wish) => search.mutate({ wish, avoid: [] }),
    findOthers: () => offer && search.mutate({ wish: offer.wish, avoid: offer.shown }),
  };
}

export type BestSeats = ReturnType<typeof useBestSeats>;
