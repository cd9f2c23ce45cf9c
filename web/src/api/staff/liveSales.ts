import type { Schemas } from "@/api/client";

/** A seat with a valid ticket. */
export interface Sale {
  seat: number;
  /** Microseconds since 1970. The tickets of one order have the same. */
  at: number;
  priceTypeId: string;
  amount: number;
}

/** The states' names, by their digit in the figures. The first four are the public ones. */
export const LIVE_STATES = ["free", "inBasket", "sold", "withheld", "paying", "reserved", "scanned"] as const;

export type LiveState = (typeof LIVE_STATES)[number];

const ZERO = "0".charCodeAt(0);
const CHECK_MODULUS = 1e9;

export const stateIn = (states: string, place: number): LiveState =>
  LIVE_STATES[states.charCodeAt(place) - ZERO] ?? "withheld";

export const hasTicket = (state: LiveState): boolean => state === "sold" || state === "scanned";

export function readSales({ seats, gaps, fareIndexes, fares }: Schemas["LiveSales"]): Sale[] {
  let at = 0;
  return seats.map((seat, i) => {
    at += gaps[i] ?? 0;
    const fare = fares[fareIndexes[i] ?? 0];
    return { seat, at, priceTypeId: fare?.priceTypeId ?? "", amount: fare?.amount ?? 0 };
  });
}

/** Brings a list of all sales up to date from a poll. Undefined if something has been missed. */
export function withRecent(
  known: readonly Sale[],
  figures: Pick<Schemas["LiveFigures"], "states" | "sales">,
): readonly Sale[] | undefined {
  const recent = readSales(figures.sales);
  const from = recent[0]?.at ?? Number.POSITIVE_INFINITY;
  const sales = known
    .filter(({ seat, at }) => at < from && hasTicket(stateIn(figures.states, seat)))
    .concat(recent);
  if (checkOf(sales) !== figures.sales.check) return undefined;
  return sales.length === known.length && checkOf(known) === figures.sales.check ? known : sales;
}

const checkOf = (sales: readonly Sale[]) => sales.reduce((sum, { at }) => sum + (at % CHECK_MODULUS), 0);
