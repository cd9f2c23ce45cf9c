import { useTranslation } from "react-i18next";
import type { Ticket } from "@/api/tickets";
import { useSeatName } from "./seatLines";
import styles from "./TicketCards.module.css";

/** The blank modules that a scanner needs round the code. */
const QUIET_ZONE = 4;
/** How the number of a ticket from a load test starts. */
const REHEARSAL_PREFIX = "00";

export function TicketCode({ ticket: { qr, number } }: { ticket: Pick<Ticket, "qr" | "number"> }) {
  const { t } = useTranslation();
  const side = qr.size + 2 * QUIET_ZONE;
  return (
    <>
      <svg viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`} role="img" aria-label={t("ticket.qr")}>
        <rect x={-QUIET_ZONE} y={-QUIET_ZONE} width={side} height={side} fill="white" />
        <path d={qr.path} fill="black" shapeRendering="crispEdges" />
      </svg>
      <p data-testid="ticket-number">{number}</p>
      {number.startsWith(REHEARSAL_PREFIX) && <p className={styles.void}>{t("ticket.rehearsal")}</p>}
    </>
  );
}

export function TicketPlace({ place }: { place: NonNullable<Ticket["place"]> }) {
  const { t } = useTranslation();
  const seatName = useSeatName();
  const where = [
    ["section", place.section],
    ["row", place.row],
    ["seat", place.area === undefined ? place.label : seatName(place)],
  ] as const;
  return (
    <dl className={styles.where}>
      {where.map(
        ([part, value]) =>
          value && (
            <div key={part}>
              <dt>{t(`ticket.${part}`)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
