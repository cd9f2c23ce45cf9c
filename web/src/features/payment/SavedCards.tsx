import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { isTransient } from "@/api/client";
import { type Card, cardsQuery, preferCard, removeCard } from "@/api/payment";
import { useErrorText } from "@/api/useErrorText";
import { AddressLines } from "@/features/account/AddressLines";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Message } from "@/ui/Page";
import styles from "./Payment.module.css";
import { useWording } from "./useWording";

/** A customer's saved cards. The page around it gives the heading. */
export function SavedCards() {
  const { t, ready } = useTranslation("payment");
  const { cardName, expiry } = useWording();
  const errorText = useErrorText();
  const queries = useQueryClient();
  const { data: cards, error, refetch } = useQuery(cardsQuery);
  const [removing, setRemoving] = useState<Card>();
  const change = useMutation({
    mutationFn: (act: () => Promise<Card[]>) => act(),
    onSuccess: (list) => queries.setQueryData(cardsQuery.queryKey, list),
    onError: () => refetch(),
    onSettled: () => setRemoving(undefined),
  });

  if (ready && error && !cards) {
    return (
      <Notice>
        <p>{errorText(error)}</p>
        {isTransient(error) && <Button onClick={() => refetch()}>{t("retry")}</Button>}
      </Notice>
    );
  }
  if (!ready || !cards) return <div className={styles.waiting} aria-busy="true" />;
  return (
    <div className={styles.saved}>
      {change.isError && <Notice>{errorText(change.error)}</Notice>}
      {cards.length === 0 && (
        <Message level={2} title={t("cards.none")}>
          {t("cards.how")}
        </Message>
      )}
      <ul>
        {cards.map((card) => (
          <li key={card.id} className={styles.card}>
            <p className={styles.cardName}>
              <strong id={`card-${card.id}`}>{cardName(card)}</strong>
              {card.preferred && <span className={styles.badge}>{t("cards.preferred")}</span>}
            </p>
            <div className={styles.details}>
              <p className={card.expired ? styles.expired : undefined}>
                {t(card.expired ? "cards.expired" : "cards.expires", { date: expiry(card) })}
              </p>
              <p>{card.holder}</p>
              {card.address.country && <AddressLines address={card.address} />}
            </div>
            <div className={styles.actions}>
              {!card.preferred && !card.expired && (
                <Button
                  busy={change.isPending}
                  aria-describedby={`card-${card.id}`}
                  onClick={() => change.mutate(() => preferCard(card.id))}
                >
                  {t("cards.prefer")}
                </Button>
              )}
              <Button look="quiet" aria-describedby={`card-${card.id}`} onClick={() => setRemoving(card)}>
                {t("cards.remove")}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {removing && (
        <Dialog
          title={t("cards.removeTitle", { card: cardName(removing) })}
          onDismiss={() => setRemoving(undefined)}
          actions={
            <>
              <Button onClick={() => setRemoving(undefined)}>{t("cards.keep")}</Button>
              <Button
                look="main"
                busy={change.isPending}
                onClick={() => change.mutate(() => removeCard(removing.id))}
              >
                {t("cards.confirmRemove")}
              </Button>
            </>
          }
        >
          {t("cards.removeText")}
        </Dialog>
      )}
    </div>
  );
}
