import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { codeOf, isTransient } from "@/api/client";
import { canOrder, type Evening, eveningsQuery, hasOffer } from "@/api/food";
import type { Order } from "@/api/orders";
import { useErrorText } from "@/api/useErrorText";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { EveningOffer, Ordered } from "./EveningOffer";
import styles from "./Food.module.css";

/** Stands in for evenings that have not come. */
export function Awaited({ query: { error, refetch } }: { query: UseQueryResult<Evening[]> }) {
  const { t } = useTranslation("food");
  const errorText = useErrorText();
  if (!error) return <Loading />;
  return (
    <Notice>
      {errorText(error)}{" "}
      {(isTransient(error) || !codeOf(error)) && (
        <Button look="quiet" onClick={() => void refetch()}>
          {t("retry")}
        </Button>
      )}
    </Notice>
  );
}

/** The add-ons step's menus and tables. */
export function FoodOffer() {
  const query = useQuery(eveningsQuery({}));
  if (!query.data) return <Awaited query={query} />;
  return (
    <>
      {query.data.filter(hasOffer).map((evening) => (
        <EveningOffer key={evening.performanceId} evening={evening} />
      ))}
      <Ordered evenings={query.data} />
    </>
  );
}

/** Leads from an order to what can be added to it, and unless it is `brief` shows what has been. */
export function OrderAddOns({ order, brief }: { order: Order; brief?: boolean }) {
  const { t } = useTranslation("food");
  const { data = [] } = useQuery(eveningsQuery({ order: order.token }));
  return (
    <>
      {!brief && <Ordered evenings={data} except={order.number} />}
      {data.some(canOrder) && (
        <div className={`${styles.part} screen-only`}>
          <Link
            to="/order/add-ons"
            search={{ order: order.token }}
            className={buttonClass(brief ? "quiet" : "plain")}
          >
            {t("later.link")}
          </Link>
        </div>
      )}
    </>
  );
}
