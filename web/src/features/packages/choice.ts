import { type Line, ownOf } from "@/api/basket";
import type { Package, PackageDate, Party, Place } from "@/api/packages";
import { type SeatLine, seatLines } from "@/features/tickets/seatLines";

interface Facts {
  packageId: string;
  type: Package["type"];
  card: boolean;
  place: number;
  fewest: number;
  base: number;
  discount: number;
  supers: { id: string; least: number; discount: number }[];
  super: string;
}

export const factsOf = (line: Line) => ownOf<Facts>(line);

/** A package's tickets to one performance. */
export type Evening = [SeatLine, ...SeatLine[]];

/** What a basket or an order has of one package. */
export interface Choice {
  id: string;
  name: string;
  facts: Partial<Facts>;
  lines: SeatLine[];
  evenings: Evening[];
  /** Concerts that are still to be chosen. */
  missing: number;
  /** Every evening has as many seats. */
  even: boolean;
  whole: boolean;
  total: number;
  /** Against single tickets. */
  saving: number;
}

export const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export function groupBy<T>(items: readonly T[], key: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) groups.get(key(item))?.push(item) ?? groups.set(key(item), [item]);
  return [...groups.values()];
}

export function choicesIn(lines: readonly Line[]): Choice[] {
  const parts = seatLines(lines.filter(({ bundle }) => bundle));
  return groupBy(parts, ({ bundle }) => bundle?.key).map((own) => {
    const [first] = own;
    const facts = factsOf(first);
    const evenings = groupBy(own, ({ performanceId }) => performanceId);
    const missing = Math.max(0, (facts.fewest ?? 0) - evenings.length);
    const even = new Set(evenings.map(({ length }) => length)).size === 1;
    return {
      id: facts.packageId ?? first.bundle?.key ?? "",
      name: first.detail ?? "",
      facts,
      lines: own,
      evenings,
      missing,
      even,
      whole: missing === 0 && even,
      total: sum(own, ({ price }) => price),
      saving: sum(own, ({ price, bundle }) => (bundle?.alone ?? price) - price),
    };
  });
}

export const choiceOf = (lines: readonly Line[] | undefined, id: string): Choice | undefined =>
  choicesIn(lines ?? []).find((choice) => choice.id === id);

export const eveningAt = (choice: Choice | undefined, date: PackageDate): Evening | undefined =>
  choice?.evenings.find(([{ performanceId }]) => performanceId === date.performanceId);

/** Each concert's date: the one that the address names, or that is in the basket, or else the first that is open. */
export function datesOf(
  offer: Package,
  named: string | undefined,
  choice: Choice | undefined,
): PackageDate[] {
  const ids = named?.split("-") ?? [];
  return offer.concerts.flatMap(({ dates }) => {
    const chosen = dates.find(({ performanceId, open }) => open && ids.includes(performanceId));
    // A flex package is seated one concert at a time.
    if (offer.type === "flex") return chosen ?? [];
    return chosen ?? dates.find((date) => eveningAt(choice, date)) ?? dates.find(({ open }) => open) ?? [];
  });
}

export const inAddress = (dates: PackageDate[]): string =>
  dates.map(({ performanceId }) => performanceId).join("-");

/** Who sits where at some concerts in one hall, on whichever of their dates the basket has. */
export function placesAt(offer: Package, dates: PackageDate[], choice: Choice | undefined): Place[] {
  const alternatives = offer.concerts
    .flatMap((concert) => (concert.dates.some((date) => dates.includes(date)) ? concert.dates : []))
    .filter(({ planHash }) => planHash === dates[0]?.planHash);
  const lines = alternatives.flatMap((date) => eveningAt(choice, date) ?? []);
  return groupBy(lines, (line) => factsOf(line).place).map((own) => {
    const seat = factsOf(own[0]).place ?? own[0].seat;
    const elsewhere = own.filter((line) => line.seat !== seat);
    return {
      seat,
      priceTypeId: own[0].place.priceTypeId,
      instead: Object.fromEntries(elsewhere.map((line) => [line.performanceId, line.seat])),
    };
  });
}

export const partyOf = (evening: Evening): Party =>
  groupBy(evening, ({ place }) => place.priceTypeId).map((alike) => ({
    priceTypeId: alike[0].place.priceTypeId,
    quantity: alike.length,
  }));

export interface Cost {
  amount: number;
  alone: number;
}

/** What a party pays on some dates in a band, unless that is not sold. */
export function costOf(dates: PackageDate[], band: string, party: Party): Cost | undefined {
  const cost = { amount: 0, alone: 0 };
  for (const { prices } of dates) {
    for (const { priceTypeId, quantity } of party.filter(({ quantity }) => quantity > 0)) {
      const price = prices?.find((price) => price.band === band && price.priceTypeId === priceTypeId);
      if (!price) return undefined;
      cost.amount += quantity * price.amount;
      cost.alone += quantity * price.alone;
    }
  }
  return cost;
}

export const bandsOf = (dates: PackageDate[]): string[] => [
  ...new Set(dates.flatMap(({ prices = [] }) => prices.map(({ band }) => band))),
];

/** The ids and names of the price types. */
export const priceTypesOf = (dates: PackageDate[]): [id: string, name: string][] => [
  ...new Map(dates.flatMap(({ prices = [] }) => prices.map((price) => [price.priceTypeId, price.priceType]))),
];
