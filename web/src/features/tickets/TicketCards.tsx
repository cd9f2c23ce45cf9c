import { useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { type Ticket, ticketsQuery } from "@/api/tickets";
import { useFormats, useVenue } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { Eyebrow } from "@/ui/Page";
import { type SeatLine, seatLines } from "./seatLines";
import styles from "./TicketCards.module.css";
import { TicketCode, TicketPlace } from "./TicketFace";

/** An order's tickets, as they are shown at the door. */
export function TicketCards({ orderToken }: { orderToken: string }) {
  const { data: tickets } = useSuspenseQuery(ticketsQuery(orderToken));
  return (
    <ul className={styles.cards}>
      {seatLines(tickets).map((ticket) => (
        <TicketCard key={ticket.number} ticket={ticket} />
      ))}
    </ul>
  );
}

function TicketCard({ ticket }: { ticket: SeatLine<Ticket> }) {
  const { t } = useTranslation(["shop", "map"]);
  const { money } = useFormats();
  const venue = useVenue();
  const moment = useMoment();
  const { place } = ticket;

  return (
    <li className={styles.card} data-testid="ticket">
      <div className={styles.words}>
        <Eyebrow>
          {venue.name} · {place.hall}
        </Eyebrow>
        <h2>{ticket.title}</h2>
        <p className={styles.when}>{moment(place.startsAt)}</p>
        <TicketPlace place={place} />
        <p className={styles.small}>
          {[place.priceType, t("ticket.band", { band: place.band }), money(ticket.total)].join(" · ")}
          {place.seatType && ` · ${t(`map:type.${place.seatType}`)}`}
        </p>
      </div>
      <div className={styles.stub}>
        <TicketCode ticket={ticket} />
      </div>
    </li>
  );
}
