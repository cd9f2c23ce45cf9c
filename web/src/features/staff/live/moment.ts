import type { Plan } from "@/api/plan";
import type { Live, Tally } from "@/api/staff/live";
import { type LiveState, type Sale, stateIn } from "@/api/staff/liveSales";
import { areaOf, placeCount } from "@/seatmap/areas";

/** The hall now, or as it was after some order. */
export interface Moment {
  /** A replay knows only what has sold, so its baskets and its crowd are unknown. */
  replayed: boolean;
  /** Milliseconds since 1970. */
  at: number;
  total: Tally;
  bands: Tally[];
  sections: Tally[];
  /** How many of the sales had been made. */
  soldCount: number;
  stateOf(place: number): LiveState;
}

/** The sales, and the same by seat and by order. */
export interface Sales {
  all: readonly Sale[];
  bySeat: (Sale | undefined)[];
  /** For each order, oldest first, how many tickets were sold up to and with it. */
  orderEnds: number[];
}

export function indexSales(all: readonly Sale[], places: number): Sales {
  const bySeat = new Array<Sale | undefined>(places).fill(undefined);
  const orderEnds: number[] = [];
  all.forEach((sale, i) => {
    bySeat[sale.seat] = sale;
    if (all[i + 1]?.at !== sale.at) orderEnds.push(i + 1);
  });
  return { all, bySeat, orderEnds };
}

export const heldIn = ({ inBasket, paying, reserved }: Tally): number => inBasket + paying + reserved;

export const forSaleIn = (tally: Tally): number => tally.sold + heldIn(tally) + tally.free;

export const bandOf = (plan: Plan, place: number): number =>
  (plan.seats[place] ?? areaOf(plan, place))?.band ?? 0;

export const sectionOf = (plan: Plan, place: number): number =>
  (plan.rows[plan.seats[place]?.row ?? -1] ?? areaOf(plan, place))?.section ?? 0;

export function present({ figures, sales }: Live): Moment {
  const { total, bands, sections, states } = figures;
  const stateOf = (place: number) => stateIn(states, place);
  return {
    replayed: false,
    at: Date.parse(figures.at),
    total,
    bands,
    sections,
    soldCount: sales.length,
    stateOf,
  };
}

const emptyTally = (): Tally => ({
  free: 0,
  inBasket: 0,
  paying: 0,
  sold: 0,
  scanned: 0,
  reserved: 0,
  withheld: 0,
  revenue: 0,
});

/** The hall after its first `orders` orders. What is withheld now is shown so throughout. */
export function replayed(plan: Plan, sales: Sales, states: string, orders: number): Moment {
  const soldCount = sales.orderEnds[Math.min(orders, sales.orderEnds.length) - 1] ?? 0;
  const until = sales.all[soldCount - 1]?.at ?? (sales.all[0]?.at ?? 0) - 1;
  function stateOf(place: number) {
    const sale = sales.bySeat[place];
    if (sale) return sale.at <= until ? "sold" : "free";
    return stateIn(states, place) === "withheld" ? "withheld" : "free";
  }

  const [total, bands, sections] = [emptyTally(), plan.bands.map(emptyTally), plan.sections.map(emptyTally)];
  function count(tally: Tally | undefined, state: LiveState, place: number) {
    if (!tally) return;
    tally[state]++;
    if (state === "sold") tally.revenue += sales.bySeat[place]?.amount ?? 0;
  }
  for (let place = placeCount(plan) - 1; place >= 0; place--) {
    const state = stateOf(place);
    count(total, state, place);
    count(bands[bandOf(plan, place)], state, place);
    count(sections[sectionOf(plan, place)], state, place);
  }
  return { replayed: true, at: until / 1000, total, bands, sections, soldCount, stateOf };
}
