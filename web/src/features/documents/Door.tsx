import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DoorTicket, Wallets } from "@/api/documents";
import { useMoment } from "@/features/events/useSaleText";
import { TicketCode, TicketPlace } from "@/features/tickets/TicketFace";
import { Button, buttonClass } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Eyebrow } from "@/ui/Page";
import styles from "./Door.module.css";

interface Props {
  tickets: DoorTicket[];
  startAt?: number;
  wallets: Wallets;
  /** Where the tickets' files are. */
  files: string;
  children: ReactNode;
}

/** One ticket at a time, so that a scanner never sees two codes. */
export function Door({ tickets, startAt = 0, wallets, files, children }: Props) {
  const { t } = useTranslation(["tickets", "map"]);
  const moment = useMoment();
  const [wanted, turnTo] = useState(startAt);
  const count = tickets.length;
  const at = Math.min(wanted, count - 1);
  const ticket = tickets[at];
  if (!ticket) return null;
  const { place, number } = ticket;

  return (
    <div className={styles.door}>
      <article className={styles.ticket} data-testid="ticket">
        <header>
          <Eyebrow>{place.hall}</Eyebrow>
          <h1>{ticket.title}</h1>
          <p className={styles.when}>{moment(place.startsAt)}</p>
          {ticket.shared && <p className={styles.hint}>{t("sharing.shared")}</p>}
          {ticket.cancelled && <Notice>{t("cancelled")}</Notice>}
        </header>
        <div className={styles.code}>
          <TicketCode ticket={ticket} />
        </div>
        <div className={styles.place} aria-live="polite">
          <TicketPlace place={place} />
          <p>
            {place.priceType}
            {place.seatType && ` · ${t(`map:type.${place.seatType}`)}`}
          </p>
        </div>
        {count > 1 && (
          <div className={styles.turn}>
            <Button aria-label={t("previous")} busy={at === 0} onClick={() => turnTo(at - 1)}>
              <Icon name="back" />
            </Button>
            <p role="status">{t("position", { at: at + 1, of: count })}</p>
            <Button aria-label={t("next")} busy={at === count - 1} onClick={() => turnTo(at + 1)}>
              <Icon name="back" />
            </Button>
          </div>
        )}
      </article>
      <div className={styles.side}>
        <p className={styles.hint}>{t("atTheDoor")}</p>
        {wallets.apple && (
          <a className={buttonClass("plain")} href={`${files}/apple-passes/${number}`}>
            {t("appleWallet")}
          </a>
        )}
        {wallets.google && (
          <a className={buttonClass("plain")} href={`${files}/google-passes/${number}`}>
            {t("googleWallet")}
          </a>
        )}
        {children}
      </div>
    </div>
  );
}
