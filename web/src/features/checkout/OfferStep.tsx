import { Suspense } from "react";
import { type OfferStepName, passOffer } from "@/api/checkout";
import { Loading } from "@/ui/Page";
import { OFFERS } from "./offers";
import { StepForm, WithTotals } from "./StepForm";
import { type StepProps, useStep } from "./useStep";

/** A step whose parts change the basket at once, so that Continue only goes on. */
export function OfferStep({ step, ...props }: StepProps & { step: OfferStepName }) {
  const sending = useStep(step, () => passOffer(step));
  return (
    <WithTotals basket={props.basket}>
      <Suspense fallback={<Loading />}>
        {OFFERS.map(({ step: at, Part }, index) => at === step && <Part key={String(index)} {...props} />)}
        <StepForm sending={sending} />
      </Suspense>
    </WithTotals>
  );
}
