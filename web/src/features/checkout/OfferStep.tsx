import { Suspense } from "react";
import { type OfferStepName, passOffer } from "@/api/checkout";
import { Loading } from "@/ui/Page";
import { OFFERS } from "./offers";
import { StepForm, WithTotals } from "./StepForm";
import styles from "./Steps.module.css";
import { type StepProps, useStep } from "./useStep";

/** A step whose parts change the basket at once, so that Continue only goes on. It is in view however much is offered. */
export function OfferStep({ step, ...props }: StepProps & { step: OfferStepName }) {
  const sending = useStep(step, () => passOffer(step));
  return (
    <WithTotals
      basket={props.basket}
      action={
        <div className={styles.onward}>
          <StepForm sending={sending} />
        </div>
      }
    >
      <Suspense fallback={<Loading />}>
        {OFFERS.map(({ step: at, Part }, index) => at === step && <Part key={String(index)} {...props} />)}
      </Suspense>
    </WithTotals>
  );
}
