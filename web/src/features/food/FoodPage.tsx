import { useQuery } from "@tanstack/react-query";
import { Link, useParams, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { eveningsQuery, hasOffer, type Scope } from "@/api/food";
import { useFormats } from "@/api/venue";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { EveningOffer, Ordered } from "./EveningOffer";
import styles from "./Food.module.css";
import { Awaited } from "./Parts";

/** One performance's food and drink, or without one, that of all which the visitor has tickets for. */
export function FoodPage() {
  const { t } = useTranslation("food");
  const { relatedInstance: performanceId, instance } = useParams({ strict: false });
  const { order } = useSearch({ strict: false });
  return (
    <Offers
      key={`${performanceId} ${instance}`}
      title={t("title")}
      scope={{ performanceId, order, all: !performanceId }}
      opened={instance}
    />
  );
}

/** What can be added to an order that is paid. */
export function AddOnsPage() {
  const { t } = useTranslation("food");
  const { order } = useSearch({ from: "/order/add-ons" });
  return (
    <Offers title={t("later.title")} lede={t("later.lede")} scope={order ? { order } : { all: true }}>
      {order && (
        <Link to="/order/confirmed" search={{ order }} className={buttonClass("quiet")}>
          {t("later.back")}
        </Link>
      )}
    </Offers>
  );
}

interface Props {
  title: string;
  lede?: string;
  scope: Scope;
  opened?: string;
  /** A way back. */
  children?: ReactNode;
}

function Offers({ title, lede, scope, opened, children }: Props) {
  const { t } = useTranslation(["food", "shop"]);
  const { money } = useFormats();
  const basket = useBasket();
  const query = useQuery(eveningsQuery(scope));
  const offered = query.data?.filter(hasOffer);
  const ticketless = scope.all && query.data?.length === 0;
  return (
    <Page className={styles.page}>
      <h1>{title}</h1>
      {lede && offered?.length !== 0 && <p>{lede}</p>}
      {!offered && <Awaited query={query} />}
      {offered?.length === 0 && (
        <Message
          level={2}
          title={t(ticketless ? "ticketsFirst" : "nothing")}
          actions={<BrowseEvents look="main" />}
        >
          {t(ticketless ? "ticketsFirstHint" : "nothingHint")}
        </Message>
      )}
      {offered?.map((evening) => (
        <EveningOffer key={evening.performanceId} evening={evening} order={scope.order} opened={opened} />
      ))}
      <div className={styles.buttons}>
        {basket && basket.lines.length > 0 && (
          <Link to="/checkout/basket" className={buttonClass("main")}>
            {`${t("toCheckout")} · ${money(basket.total)}`}
          </Link>
        )}
        {children}
      </div>
      <Ordered evenings={query.data ?? []} />
    </Page>
  );
}
