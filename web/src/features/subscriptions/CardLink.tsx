import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { subscriptionsQuery } from "@/api/subscriptions";
import styles from "@/features/packages/Packages.module.css";
import { buttonClass } from "@/ui/Button";

/** Leads from an order to the cards that came with it. */
export function CardLink({ orderToken }: { orderToken: string }) {
  const { t } = useTranslation("subscriptions");
  const { data: all = [] } = useQuery(subscriptionsQuery(orderToken));
  if (!all.some(({ card }) => card)) return null;
  return (
    <div className={`${styles.note} screen-only`}>
      <p>{t("card.bought")}</p>
      <Link to="/subscription-card" search={{ order: orderToken }} className={buttonClass("plain")}>
        {t("card.show")}
      </Link>
    </div>
  );
}
