import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type LinesProps, PlainLines } from "@/features/basket/PlainLines";
import styles from "./Prepaid.module.css";

export function SubscriptionLines(props: LinesProps) {
  const { t } = useTranslation("prepaid");
  return (
    <PlainLines
      {...props}
      more={() =>
        props.editable ? (
          <span>{t("afterPayment")}</span>
        ) : (
          <Link to="/account/your-ticket-subscriptions" className={`${styles.hint} screen-only`}>
            {t("inAccount")}
          </Link>
        )
      }
    />
  );
}
