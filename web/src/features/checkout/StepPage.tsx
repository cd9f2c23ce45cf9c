import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams, useSearch } from "@tanstack/react-router";
import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import { basketQuery } from "@/api/basket";
import { type StepName, type Steps, stepsQuery } from "@/api/checkout";
import { ApiError } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { Redirect } from "@/lib/Redirect";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { AccountStep } from "./AccountStep";
import { BillingAddressStep, BillingStep, DeliveryStep } from "./AddressSteps";
import { DetailsStep } from "./DetailsStep";
import { HouseholdStep, PreferencesStep } from "./HouseholdStep";
import { PaymentStep, ReviewStep, SummaryStep } from "./LastSteps";
import { OfferStep } from "./OfferStep";
import styles from "./Steps.module.css";
import { stepFor } from "./sequence";
import type { StepProps } from "./useStep";

const PAGES: Record<Exclude<StepName, "basket">, ComponentType<StepProps>> = {
  account: AccountStep,
  delivery: DeliveryStep,
  household: HouseholdStep,
  "add-ons": (props) => <OfferStep step="add-ons" {...props} />,
  memberships: (props) => <OfferStep step="memberships" {...props} />,
  upsells: (props) => <OfferStep step="upsells" {...props} />,
  "booking-protect": (props) => <OfferStep step="booking-protect" {...props} />,
  "gift-aid": (props) => <OfferStep step="gift-aid" {...props} />,
  "contact-preferences": PreferencesStep,
  billing: BillingStep,
  "additional-details": DetailsStep,
  review: ReviewStep,
  summary: SummaryStep,
  payment: PaymentStep,
};

/** Shows the step in the address, and leaves it as soon as the basket or a login puts it out of reach. */
export function StepPage() {
  const { t } = useTranslation(["checkout", "shop"]);
  const errorText = useErrorText();
  const { step: wanted } = useParams({ from: "/checkout/$step" });
  const { payment } = useSearch({ from: "/checkout/$step" });
  const { data: basket } = useSuspenseQuery(basketQuery);
  const { data: checkout } = useSuspenseQuery(stepsQuery);
  const step = stepFor(checkout, wanted);
  const ownAddress = step === "billing" && wanted === "billing-address";
  if (basket.lines.length === 0 || step === "basket") return <Redirect to="/checkout/basket" replace />;
  if (step !== wanted && !ownAddress) {
    return <Redirect to="/checkout/$step" params={{ step }} search={{ payment }} replace />;
  }
  const failure = (["declined", "cancelled", "expired"] as const).find((outcome) => outcome === payment);
  const Step = ownAddress ? BillingAddressStep : PAGES[step];

  return (
    <Page className={styles.page}>
      <Progress checkout={checkout} current={step} />
      <h1>{t(step === "delivery" && checkout.shippings.length > 0 ? "shipping.title" : `titles.${step}`)}</h1>
      {failure && (
        <Notice>
          {t(`shop:order.${failure}`)} {t("stillHeld")}
        </Notice>
      )}
      {checkout.objection && (
        <Notice>
          {errorText(new ApiError(409, checkout.objection))}{" "}
          <Link to="/checkout/basket">{t("shop:basket.back")}</Link>
        </Notice>
      )}
      <div key={wanted} data-step={wanted}>
        <Step checkout={checkout} basket={basket} />
      </div>
    </Page>
  );
}

function Progress({ checkout: { steps, next }, current }: { checkout: Steps; current: StepName }) {
  const { t } = useTranslation("checkout");
  const reach = steps.findIndex(({ name }) => name === next);
  return (
    <nav className={styles.progress} aria-label={t("progress")}>
      <ol>
        {steps.map(({ name }, at) => (
          <li key={name} data-reached={at <= reach || undefined} data-current={name === current || undefined}>
            {at <= reach ? (
              <Link to="/checkout/$step" params={{ step: name }} activeOptions={{ includeSearch: false }}>
                <span>{t(`steps.${name}`)}</span>
              </Link>
            ) : (
              <p>
                <span>{t(`steps.${name}`)}</span>
              </p>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
