import { useMutation } from "@tanstack/react-query";
import { useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { type DoorTicket, shareTicket, withdrawShare } from "@/api/documents";
import { useErrorText } from "@/api/useErrorText";
import { useSeatName } from "@/features/tickets/seatLines";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import styles from "./Documents.module.css";

/** One of the owner's tickets, with the means to share it and to take it back. */
export function SeatRow({ ticket, shareable }: { ticket: DoorTicket; shareable: boolean }) {
  const { t } = useTranslation("tickets");
  const errorText = useErrorText();
  const seat = [ticket.place.section, useSeatName()(ticket.place)].filter(Boolean).join(" · ");
  const [asking, setAsking] = useState(false);
  const { share } = ticket;
  const change = useMutation({
    mutationFn: () => (share ? withdrawShare(share) : shareTicket(ticket.number)),
  });
  const action = share ? "withdraw" : "share";

  return (
    <li className={styles.seat}>
      <p>
        {seat} <span className={styles.soft}>{ticket.place.priceType}</span>
      </p>
      {(shareable || share) && (
        <Button
          look="quiet"
          aria-label={`${t(`sharing.${action}`)}: ${seat}`}
          busy={change.isPending}
          onClick={() => (share ? setAsking(true) : change.mutate())}
        >
          {t(`sharing.${action}`)}
        </Button>
      )}
      {share && <ShareLink token={share} />}
      {!change.isIdle && !change.isPending && (change.error || !share) && (
        <div className={styles.link}>
          {change.error ? (
            <Notice>{errorText(change.error)}</Notice>
          ) : (
            <p role="status" className={styles.soft}>
              {t("sharing.withdrawn")}
            </p>
          )}
        </div>
      )}
      {asking && (
        <Dialog
          title={t("sharing.withdrawTitle")}
          onDismiss={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>{t("sharing.keep")}</Button>
              <Button
                look="main"
                onClick={() => {
                  setAsking(false);
                  if (share) change.mutate();
                }}
              >
                {t("sharing.withdraw")}
              </Button>
            </>
          }
        >
          {t("sharing.withdrawText")}
        </Dialog>
      )}
    </li>
  );
}

function ShareLink({ token }: { token: string }) {
  const { t } = useTranslation("tickets");
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const url = `${location.origin}/shared-tickets?share=${token}`;
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // There is no clipboard without HTTPS, and a browser may refuse it.
      setCopied(false);
    }
  }
  return (
    <div className={styles.link}>
      <label htmlFor={id} className={styles.soft}>
        {t("sharing.link")}
      </label>
      <input id={id} ref={field} readOnly value={url} onFocus={(event) => event.target.select()} />
      <div className={styles.actions}>
        <Button onClick={copy}>{t("sharing.copy")}</Button>
        <p role="status" className={styles.soft}>
          {copied !== undefined && t(copied ? "sharing.copied" : "sharing.copyByHand")}
        </p>
      </div>
    </div>
  );
}
