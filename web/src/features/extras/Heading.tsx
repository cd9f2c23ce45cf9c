import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { buttonClass } from "@/ui/Button";
import styles from "./Extras.module.css";

/** A page's title, with the way on once the basket has something of its kind. */
export function Heading({ title, lede, kind }: { title: string; lede: string; kind?: string }) {
  const { t } = useTranslation("extras");
  const chosen = useBasket()?.lines.some((line) => line.kind === kind);
  return (
    <div className={styles.heading}>
      <div>
        <h1>{title}</h1>
        <p>{lede}</p>
      </div>
      {chosen && (
        <Link to="/checkout/basket" className={buttonClass("main")}>
          {t("toBasket")}
        </Link>
      )}
    </div>
  );
}
