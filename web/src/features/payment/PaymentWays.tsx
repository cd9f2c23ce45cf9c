import { useQuery } from "@tanstack/react-query";
import { useEffect, useId } from "react";
import { useTranslation } from "react-i18next";
import { type Choice, type Way, waysQuery } from "@/api/payment";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { choiceOf, corrected, wayOf } from "./choice";
import styles from "./Payment.module.css";
import { useWording } from "./useWording";

interface Props {
  total: number;
  /** A rehearsal is paid in the sandbox, and never with a saved card. */
  rehearsal?: boolean;
  /** A reserved order is paid by its link, and never with a saved card. */
  orderToken?: string;
  value: Choice | undefined;
  /** Also called unasked, to suggest a way or to keep the choice among those offered. */
  onChange: (choice: Choice) => void;
}

/** The choice of how to pay. A free order has none. */
export function PaymentWays({ total, rehearsal, orderToken, value, onChange }: Props) {
  const { t, ready } = useTranslation("payment");
  const { charge, cardName, expiry } = useWording();
  const errorText = useErrorText();
  const { currency } = useVenue();
  const name = useId();
  const {
    data: ways,
    error,
    refetch,
  } = useQuery({ ...waysQuery(total, rehearsal, orderToken), enabled: total > 0 });
  useEffect(() => {
    const right = ways && corrected(ways, value);
    if (right) onChange(right);
  }, [ways, value, onChange]);

  if (total === 0) return null;
  if (ready && error && !ways) {
    return (
      <Notice>
        <p>{errorText(error)}</p>
        <Button onClick={() => refetch()}>{t("retry")}</Button>
      </Notice>
    );
  }
  if (!ready || !ways) return <div className={styles.waiting} aria-busy="true" />;
  const chosen = wayOf(ways, value);
  if (!chosen) return <Notice>{t("errors.amount_too_small")}</Notice>;

  const hasCards = ways.some((way) => way.card);
  const title = ({ card, method }: Way) =>
    card ? cardName(card) : t(method === "card" && hasCards ? "ways.anotherCard" : `methods.${method}`);
  const hint = (way: Way) => {
    if (way.card) return t("cards.expires", { date: expiry(way.card) });
    return way.currency === currency ? t(`ways.${way.method}`) : t("ways.converted");
  };
  return (
    <Options legend={t("ways.legend")}>
      {ways.map((way) => (
        <Option
          key={way.card?.id ?? way.method}
          name={name}
          checked={way === chosen}
          aside={charge(way.charge, way.currency)}
          onChange={() => onChange(choiceOf(way))}
        >
          <b>{title(way)}</b> <small>{hint(way)}</small>
        </Option>
      ))}
      {chosen.canSave && (
        <Option
          type="checkbox"
          checked={value?.saveCard ?? false}
          onChange={(event) => onChange(choiceOf(chosen, event.target.checked))}
        >
          {t("ways.save")} <small>{t("ways.saveHint")}</small>
        </Option>
      )}
    </Options>
  );
}
