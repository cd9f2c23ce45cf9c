import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { Icon } from "@/ui/Icon";
import styles from "./Basket.module.css";
import { Countdown } from "./Countdown";

export function BasketLink() {
  const { t } = useTranslation();
  const basket = useBasket();
  const count = basket?.lines.length ?? 0;
  return (
    <Link to="/checkout/basket" className={styles.link}>
      <Icon name="basket" />
      <span className={styles.linkName}>{t("basket.title")}</span>
      {count > 0 && <span className={styles.count}>{count}</span>}
      {basket?.heldUntil && <Countdown deadline={basket.heldUntil} />}
    </Link>
  );
}
