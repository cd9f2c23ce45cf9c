import type { TFunction } from "i18next";
import type { Plan } from "@/api/plan";
import { hasTicket, LIVE_STATES, type LiveState } from "@/api/staff/liveSales";
import { type Ink, seriesInk } from "@/features/staff/map/paint";
import { mix } from "@/seatmap/colour";
import { bandOf, type Sales } from "./moment";

export const COLOURINGS = ["state", "band", "priceType", "time"] as const;

export type ColourBy = (typeof COLOURINGS)[number];

/** A palette, and which of its inks a place in a state gets. */
export interface Colouring {
  palette: Ink[];
  inkOf(place: number, state: LiveState): number;
}

interface Materials {
  plan: Plan;
  sales: Sales;
  priceTypeNames: Record<string, string>;
  t: TFunction<"staff-live">;
  dark: boolean;
  /** Words a period, from and to microseconds since 1970. */
  period(from: number, to: number): string;
}

export const STATE_LOOKS: Record<LiveState, Omit<Ink, "label">> = {
  free: { colour: "--seat-free", shape: "ring" },
  inBasket: { colour: "--seat-basket", shape: "diamond" },
  paying: { colour: "--seat-paying", shape: "triangle" },
  sold: { colour: "--seat-sold", shape: "disc" },
  scanned: { colour: "--seat-scanned", shape: "disc", mark: "check" },
  reserved: { colour: "--seat-reserved", shape: "square" },
  withheld: { colour: "--ink-soft", shape: "cross" },
};

/** In the order of a sale. */
const SHOWN_STATES = Object.keys(STATE_LOOKS) as LiveState[];
const INK_OF_STATE = Object.fromEntries(SHOWN_STATES.map((state, ink) => [state, ink]));
/** A palette has 256 inks, and a band takes two. */
const MOST_SERIES = 120;
const PERIODS = 5;

/** The socket is quicker and the poll knows more, so the poll refines a state wherever the two agree. */
export function refined(bySocket: number, byPoll: LiveState): LiveState {
  const coarse = LIVE_STATES[bySocket] ?? "withheld";
  if (coarse === "inBasket") return byPoll === "paying" ? byPoll : coarse;
  return coarse === "sold" && (byPoll === "reserved" || byPoll === "scanned") ? byPoll : coarse;
}

export function colouring(by: ColourBy, materials: Materials): Colouring {
  const { plan, sales, priceTypeNames, t, dark, period } = materials;
  const stateInk = (state: LiveState): Ink => ({ label: t(`states.${state}`), ...STATE_LOOKS[state] });

  /** The darkest of the buyer's colours would be lost on a dark floor. */
  function inkOfSeries(position: number, count: number, label: string): Ink {
    const ink = seriesInk(position, count, label);
    return dark ? { ...ink, colour: mix(ink.colour, "#ffffff", 0.3 * (1 - position / count)) } : ink;
  }

  /** Colours the sold seats by the series that their sale is in. */
  function ofSales(labels: string[], seriesOf: (sale: Sales["all"][number]) => number): Colouring {
    const inks = labels.slice(0, MOST_SERIES).map((label, i, { length }) => inkOfSeries(i, length, label));
    const unsold: Ink = { label: t("unsold"), colour: "--seat-free", shape: "dot" };
    return {
      palette: [...inks, unsold, stateInk("withheld")],
      inkOf(place, state) {
        const sale = hasTicket(state) && sales.bySeat[place];
        return sale
          ? Math.min(seriesOf(sale), inks.length - 1)
          : inks.length + (state === "withheld" ? 1 : 0);
      },
    };
  }

  switch (by) {
    case "state":
      return { palette: SHOWN_STATES.map(stateInk), inkOf: (_, state) => INK_OF_STATE[state] ?? 0 };
    case "band": {
      const inks = plan.bands.slice(0, MOST_SERIES).flatMap((band, i): Ink[] => {
        const sold = inkOfSeries(i, plan.bands.length, t("bandSold", { band }));
        return [sold, { label: t("bandUnsold", { band }), colour: sold.colour, shape: "dot" }];
      });
      return {
        palette: [...inks, stateInk("withheld")],
        inkOf: (place, state) =>
          state === "withheld"
            ? inks.length
            : 2 * Math.min(bandOf(plan, place), MOST_SERIES - 1) + (hasTicket(state) ? 0 : 1),
      };
    }
    case "priceType": {
      const ids = [...new Set(sales.all.map(({ priceTypeId }) => priceTypeId))].sort((a, b) => +a - +b);
      const labels = ids.map((id) => priceTypeNames[id] ?? t("otherPriceType"));
      return ofSales(labels, ({ priceTypeId }) => ids.indexOf(priceTypeId));
    }
    case "time": {
      const periods = periodsOf(sales);
      const labels = periods.map(({ from, to }) => period(from, to));
      return ofSales(labels, ({ at }) => periods.findIndex(({ to }) => at <= to));
    }
  }
}

/** Periods with about as many orders in each. Equally long ones would give a whole on-sale one colour. */
export function periodsOf({ all, orderEnds }: Sales): { from: number; to: number }[] {
  const count = Math.min(PERIODS, orderEnds.length);
  const timeOf = (order: number) => all[(orderEnds[order] ?? 0) - 1]?.at ?? 0;
  const firstOrder = (period: number) => Math.floor((period * orderEnds.length) / count);
  return Array.from({ length: count }, (_, period) => ({
    from: timeOf(firstOrder(period)),
    to: timeOf(firstOrder(period + 1) - 1),
  }));
}
