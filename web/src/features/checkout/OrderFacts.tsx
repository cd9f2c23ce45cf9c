import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Details, StepName } from "@/api/checkout";
import { AddressLines } from "@/features/account/AddressLines";
import styles from "./OrderFacts.module.css";

export const NOTES = ["access", "allergy", "order"] as const;

interface Props {
  booker: { name: string; email: string } | undefined;
  details: Details;
  /** The steps that can still be gone back to. */
  changeable?: StepName[];
}

/** What was said in the checkout's steps, before paying and on the order afterwards. */
export function OrderFacts({ booker, details, changeable = [] }: Props) {
  const { t } = useTranslation("checkout");
  const { delivery, shipping, deliveryAddress, billingAddress, notes = {}, answers = [] } = details;
  const extras = [
    ...answers.map(({ question, words }) =>
      words.length > 0 ? `${question} ${words.join(", ")}` : question,
    ),
    ...NOTES.flatMap((kind) => (notes[kind] ? `${t(`notes.${kind}`)}: ${notes[kind]}` : [])),
  ];

  function fact(title: string, steps: StepName[], content: ReactNode) {
    const step = steps.find((name) => changeable.includes(name));
    if (!content && !step) return null;
    return (
      <div>
        <dt>{title}</dt>
        <dd>{content || t("nothing")}</dd>
        {step && (
          <dd className={styles.change}>
            <Link to="/checkout/$step" params={{ step }} aria-label={`${t("change")}: ${title}`}>
              {t("change")}
            </Link>
          </dd>
        )}
      </div>
    );
  }

  return (
    <dl className={styles.facts} data-testid="order-facts">
      {fact(
        t("steps.household"),
        ["account", "household"],
        booker?.name && `${booker.name}\n${booker.email}`,
      )}
      {fact(
        t("steps.delivery"),
        ["delivery"],
        (delivery || shipping) && (
          <>
            {delivery && <p>{t(`delivery.${delivery}.name`)}</p>}
            {shipping && <p>{t(`shipping.${shipping}.name`)}</p>}
            {deliveryAddress && <AddressLines address={deliveryAddress} />}
          </>
        ),
      )}
      {fact(t("titles.billing"), ["billing"], billingAddress && <AddressLines address={billingAddress} />)}
      {fact(t("steps.additional-details"), ["additional-details"], extras.join("\n"))}
    </dl>
  );
}
