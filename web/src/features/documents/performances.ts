import type { DoorTicket, Papers } from "@/api/documents";

/** One order's tickets to one performance. */
export interface Visit {
  key: string;
  papers: Papers;
  first: DoorTicket;
  tickets: DoorTicket[];
}

/** Soonest first. */
export function visitsOf(orders: readonly Papers[]): Visit[] {
  const visits = new Map<string, Visit>();
  for (const papers of orders) {
    for (const ticket of papers.items) {
      const key = `${papers.orderNumber} ${ticket.performanceId}`;
      const visit = visits.get(key) ?? { key, papers, first: ticket, tickets: [] };
      visit.tickets.push(ticket);
      visits.set(key, visit);
    }
  }
  const start = (visit: Visit) => Date.parse(visit.first.place.startsAt);
  return [...visits.values()].sort((a, b) => start(a) - start(b));
}

/** The buyer does not get these tickets from the box office or by post. */
export const selfServed = ({ delivery }: Papers) => delivery === "eTicket" || delivery === "printAtHome";
