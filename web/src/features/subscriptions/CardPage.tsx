import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { timeUntil } from "@/api/serverClock";
import { replaceCard, type Subscription, subscriptionsQuery } from "@/api/subscriptions";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import door from "@/features/documents/Door.module.css";
import { useMoment } from "@/features/events/useSaleText";
import { useSeatsText } from "@/features/packages/useSeatsText";
import { TicketCode } from "@/features/tickets/TicketFace";
import { Button, buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Eyebrow, Message, Page } from "@/ui/Page";

/** A latecomer still sees tonight's seats. */
const GRACE_MS = 4 * 3_600_000;

const nextOf = ({ concerts }: Subscription) =>
  concerts.find(({ startsAt }) => timeUntil(startsAt) > -GRACE_MS);

/** One card at a time, so that a scanner never sees two codes. The one that is needed next comes first. */
export function CardPage() {
  const { t } = useTranslation("subscriptions");
  const { order } = useSearch({ from: "/subscription-card" });
  const { name: venue } = useVenue();
  const moment = useMoment();
  const seatsText = useSeatsText();
  const [wanted, setWanted] = useState<string>();
  const soonest = (it: Subscription) => Date.parse(nextOf(it)?.startsAt ?? "9999");
  const all = useSuspenseQuery(subscriptionsQuery(order))
    .data.filter(({ card }) => card)
    .sort((a, b) => soonest(a) - soonest(b));
  const shown = all.find(({ id }) => id === wanted) ?? all[0];
  if (!shown?.card) {
    const browse = (
      <Link to="/subscriptions" className={buttonClass("main")}>
        {t("browse")}
      </Link>
    );
    return (
      <Page>
        <Message title={t("card.none")} actions={browse} />
      </Page>
    );
  }
  const next = nextOf(shown);
  return (
    <Page>
      <div className={door.door}>
        <article className={door.ticket} data-testid="subscription-card">
          <header>
            <Eyebrow>{venue}</Eyebrow>
            <h1>{shown.name}</h1>
            <p className={door.when}>{shown.holder}</p>
          </header>
          <div className={door.code}>
            <TicketCode ticket={shown.card} />
          </div>
          <div className={door.place}>
            {next ? (
              <>
                <b>{t("card.next", { title: next.title })}</b>
                <p className={door.when}>{moment(next.startsAt)}</p>
                <p>{seatsText(next.places)}</p>
              </>
            ) : (
              <p>{t("card.over")}</p>
            )}
          </div>
        </article>
        <div className={`${door.side} screen-only`}>
          <p className={door.hint}>{t("card.atTheDoor")}</p>
          {all.length > 1 && (
            <SelectField
              label={t("title")}
              value={shown.id}
              onChange={({ target }) => setWanted(target.value)}
            >
              {all.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
          <Button onClick={() => print()}>{t("card.print")}</Button>
          {!order && <Replace id={shown.id} />}
        </div>
      </div>
    </Page>
  );
}

function Replace({ id }: { id: string }) {
  const { t } = useTranslation("subscriptions");
  const errorText = useErrorText();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const replace = useMutation({ mutationFn: () => replaceCard(id), onSuccess: close });
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t("card.lost")}
      </Button>
      {asking && (
        <Dialog
          title={t("card.lost")}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{t("card.keep")}</Button>
              <Button look="main" busy={replace.isPending} onClick={() => replace.mutate()}>
                {t("card.replace")}
              </Button>
            </>
          }
        >
          <p>{t("card.replaceText")}</p>
          {replace.isError && <Notice>{errorText(replace.error)}</Notice>}
        </Dialog>
      )}
    </>
  );
}
