import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { useFormats } from "@/api/venue";
import { Button } from "@/ui/Button";
import { type Counted, countIn } from "./counted";
import styles from "./Extras.module.css";

/** The lowest price, and whether any are in the basket or none are left. */
export function Standing({ things }: { things: Counted[] }) {
  const { t } = useTranslation("extras");
  const { money } = useFormats();
  const n = countIn(useBasket(), things);
  const prices = things.map(({ price }) => price);
  const price = money(Math.min(...prices));
  return (
    <p className={styles.standing}>
      <span>{new Set(prices).size > 1 ? t("shop.from", { price }) : price}</span>{" "}
      {n > 0 && <b>{t("inBasket", { n })}</b>}
      {n === 0 && things.every(({ left }) => left === 0) && <i>{t("soldOut")}</i>}
    </p>
  );
}

interface Props {
  title: string;
  detail: string;
  picture?: ReactNode;
  things: Counted[];
  onOpen: () => void;
}

export function OfferRow({ title, detail, picture, things, onOpen }: Props) {
  const { t } = useTranslation("extras");
  const chosen = countIn(useBasket(), things) > 0;
  const action = t(chosen ? "change" : "choose");
  return (
    <li className={styles.row}>
      {picture}
      <div>
        <b className={styles.name}>{title}</b>
        {detail && <p className={styles.quiet}>{detail}</p>}
        <Standing things={things} />
      </div>
      {(chosen || things.some(({ left }) => left > 0)) && (
        <Button aria-label={`${action}: ${title} ${detail}`.trim()} onClick={onOpen}>
          {action}
        </Button>
      )}
    </li>
  );
}
