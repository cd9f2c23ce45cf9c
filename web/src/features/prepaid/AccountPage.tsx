import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type Subscription, subscriptionsQuery } from "@/api/prepaid";
import { useFormats, useVenue } from "@/api/venue";
import { Awaited } from "@/features/account/Failed";
import { useMoment } from "@/features/events/useSaleText";
import cards from "@/features/memberships/Memberships.module.css";
import { useSeatName } from "@/features/tickets/seatLines";
import { buttonClass } from "@/ui/Button";
import { Message } from "@/ui/Page";
import styles from "./Prepaid.module.css";
import { StructureTerms } from "./StructureTerms";

export function AccountPage() {
  const { t } = useTranslation(["prepaid", "account"]);
  const query = useQuery(subscriptionsQuery);
  const toOffers = useVenue().ticketSubscriptions && (
    <Link to="/ticket-subscriptions" className={buttonClass("plain")}>
      {t("seeAll")}
    </Link>
  );
  return (
    <>
      <h1>{t("account:ticketSubscriptions.title")}</h1>
      {!query.data && <Awaited query={query} />}
      {query.data?.length === 0 ? (
        <Message level={2} title={t("held.none")} actions={toOffers}>
          {t("lead")}
        </Message>
      ) : (
        query.data && (
          <>
            {query.data.map((subscription) => (
              <Held key={subscription.id} subscription={subscription} />
            ))}
            <p>{toOffers}</p>
          </>
        )
      )}
    </>
  );
}

function Held({ subscription }: { subscription: Subscription }) {
  const { t } = useTranslation("prepaid");
  const { money, dateRange } = useFormats();
  const moment = useMoment();
  const seatName = useSeatName();
  const { name, status, vouchers, uses, price, issuedAt, expiresAt } = subscription;
  const active = status === "active";
  const counts = (["general", "available", "inBaskets", "used"] as const).filter(
    (count) => count !== "inBaskets" || vouchers.inBaskets > 0,
  );
  const facts = [
    [t("held.price"), money(price)],
    [t("held.issued"), dateRange(issuedAt, issuedAt)],
    [t("held.expires"), dateRange(expiresAt, expiresAt)],
  ] as const;
  return (
    <section className={cards.card} data-testid="ticket-subscription">
      <div className={cards.head}>
        <h2>{name}</h2>
        <span className={cards.badge} data-running={active || undefined}>
          {t(`status.${status}`)}
        </span>
      </div>
      <dl className={styles.counts}>
        {counts.map((count) => (
          <div key={count}>
            <dt>{t(`vouchers.${count}`)}</dt>
            <dd data-testid={`vouchers-${count}`}>{vouchers[count]}</dd>
          </div>
        ))}
      </dl>
      <dl className={`${styles.terms} ${styles.wide}`}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <h3 className={styles.heading}>{t("structure.title")}</h3>
      <StructureTerms structure={subscription.structure} />
      {uses.length > 0 && (
        <>
          <h3 className={styles.heading}>{t("held.usedFor")}</h3>
          <ul className={styles.uses}>
            {uses.map(({ title, place }, at) => (
              <li key={at}>
                <b>{title}</b>
                <span>{[moment(place.startsAt), place.section, seatName(place)].join(" · ")}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {vouchers.available > 0 && (
        <p className={styles.hint}>
          {t("held.how")} <Link to="/events">{t("held.find")}</Link>
        </p>
      )}
    </section>
  );
}
