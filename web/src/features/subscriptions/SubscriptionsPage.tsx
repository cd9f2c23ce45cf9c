import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { homeOf } from "@/api/packages";
import { addToBasket } from "@/api/reserved";
import { type SubscribedConcert, type Subscription, subscriptionsQuery } from "@/api/subscriptions";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import styles from "@/features/packages/Packages.module.css";
import { useWhen } from "@/features/packages/Parts";
import { useSeatsText } from "@/features/packages/useSeatsText";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Message } from "@/ui/Page";
import { ExchangeSheet } from "./ExchangeSheet";

export function SubscriptionsPage() {
  const { t } = useTranslation(["subscriptions", "account"]);
  const { data: all } = useSuspenseQuery(subscriptionsQuery());
  const browse = (
    <Link to="/packages" className={buttonClass("main")}>
      {t("browse")}
    </Link>
  );
  return (
    <>
      <h1>{t("account:subscriptions.title")}</h1>
      {all.length === 0 && <Message level={2} title={t("none")} actions={browse} />}
      {all.map((subscription) => (
        <Owned key={subscription.id} subscription={subscription} />
      ))}
    </>
  );
}

function Owned({ subscription }: { subscription: Subscription }) {
  const { t } = useTranslation("subscriptions");
  const when = useWhen();
  const seatsText = useSeatsText();
  const [exchanging, setExchanging] = useState<SubscribedConcert>();
  const [exchanged, setExchanged] = useState(false);
  const { id, name, card, concerts, renewal } = subscription;
  return (
    <section className={styles.bundle} data-testid="subscription">
      <header>
        <div>
          <h2>{name}</h2>
        </div>
        {card && (
          <Link to="/subscription-card" className={buttonClass("plain")}>
            {t("card.show")}
          </Link>
        )}
      </header>
      {renewal && <Renewal renewal={renewal} />}
      <ul>
        {concerts.map((concert) => (
          <li key={concert.key}>
            <p>
              <Link to="/order/confirmed" search={{ order: concert.orderToken }}>
                <b>{concert.title}</b>
              </Link>
              <span>
                {when(concert)} · {concert.places[0]?.hall}
              </span>
              <span>{seatsText(concert.places)}</span>
            </p>
            {concert.exchangeable && (
              <div>
                <Button
                  look="quiet"
                  aria-label={t("exchange.openNamed", { title: concert.title })}
                  onClick={() => setExchanging(concert)}
                >
                  {t("exchange.open")}
                </Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      <p role="status" className={styles.saving}>
        {exchanged && t("exchange.done")}
      </p>
      {exchanging && (
        <ExchangeSheet
          subscriptionId={id}
          concert={exchanging}
          onDismiss={() => setExchanging(undefined)}
          onDone={() => {
            setExchanging(undefined);
            setExchanged(true);
          }}
        />
      )}
    </section>
  );
}

function Renewal({ renewal }: { renewal: NonNullable<Subscription["renewal"]> }) {
  const { t } = useTranslation("subscriptions");
  const { money } = useFormats();
  const moment = useMoment();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const { packageId, name, standing, orderToken = "", until, total, displaced } = renewal;
  const home = homeOf({ id: packageId, type: "series", subscription: true });
  const change = useMutation({
    mutationFn: () => addToBasket(orderToken),
    onSuccess: () => navigate({ to: `${home}/syos` as string }),
  });
  if (standing !== "waiting" || !until) {
    const said =
      standing === "renewed" || standing === "changed" || standing === "pending" ? standing : "open";
    return (
      <div className={styles.note}>
        <p>{t(`renewal.${said}`, { name })}</p>
        {said === "open" && <Link to={home}>{name}</Link>}
      </div>
    );
  }
  return (
    <div className={styles.note} data-testid="renewal">
      <h3>{t("renewal.title", { name })}</h3>
      <p>
        {t("renewal.waiting", { moment: moment(until), total: money(total) })}{" "}
        {displaced > 0 && t("renewal.displaced", { count: displaced })}
      </p>
      <div className={styles.controls}>
        <Link to="/order/pay" search={{ order: orderToken }} className={buttonClass("main")}>
          {t("renewal.renew")}
        </Link>
        <Button busy={change.isPending} onClick={() => change.mutate()}>
          {t("renewal.change")}
        </Button>
      </div>
      {change.isError && <Notice>{errorText(change.error)}</Notice>}
    </div>
  );
}
