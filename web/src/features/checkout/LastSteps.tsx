import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { refreshBasket } from "@/api/basket";
import { acceptTerms } from "@/api/checkout";
import { ApiError, type Schemas } from "@/api/client";
import { checkOut } from "@/api/orders";
import { useFormats } from "@/api/venue";
import { Lines } from "@/features/basket/Lines";
import { GiftAidReminder } from "@/features/giving/GiftAidReminder";
import { LittleExtras } from "@/features/giving/LittleExtras";
import { PaymentWays } from "@/features/payment/PaymentWays";
import { TicketVouchers } from "@/features/prepaid/TicketVouchers";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { OrderFacts } from "./OrderFacts";
import { WithTotals } from "./StepForm";
import { stepAfter } from "./sequence";
import { Terms } from "./Terms";
import { type StepProps, useSending } from "./useStep";

type Choice = Schemas["PaymentsChoice"];

export const ReviewStep = (props: StepProps) => <LastLook {...props} step="review" />;
export const SummaryStep = (props: StepProps) => <LastLook {...props} step="summary" />;

function LastLook(props: StepProps & { step: "review" | "summary" }) {
  const { checkout, basket } = props;
  return (
    <Commit {...props}>
      <Lines lines={basket.lines} editable={false} />
      <TicketVouchers basket={basket} />
      <GiftAidReminder checkout={checkout} />
      <LittleExtras basket={basket} />
      <OrderFacts
        booker={checkout.booker}
        details={checkout.details}
        changeable={checkout.steps.map(({ name }) => name)}
      />
    </Commit>
  );
}

export function PaymentStep(props: StepProps) {
  const [payment, setPayment] = useState<Choice>();
  const { leftToPay, lines, rehearsal } = props.basket;
  return (
    <Commit {...props} step="payment" payment={payment}>
      {leftToPay > 0 ? (
        <PaymentWays total={leftToPay} rehearsal={rehearsal} value={payment} onChange={setPayment} />
      ) : (
        <Lines lines={lines} editable={false} />
      )}
    </Commit>
  );
}

interface CommitProps extends StepProps {
  step: "review" | "summary" | "payment";
  payment?: Choice;
  children: ReactNode;
}

/** The terms, and the button that pays if no step follows. */
function Commit({ checkout, basket, step, payment, children }: CommitProps) {
  const { t } = useTranslation(["checkout", "shop"]);
  const { money } = useFormats();
  const navigate = useNavigate();
  const [accepted, setAccepted] = useState(checkout.termsAccepted);
  const pays = checkout.steps.at(-1)?.name === step;
  const sending = useSending(async () => {
    if (!accepted) throw new ApiError(422, { code: "terms_required", field: "acceptTerms" });
    if (!pays && step !== "payment") {
      return navigate({ to: "/checkout/$step", params: { step: stepAfter(await acceptTerms(step), step) } });
    }
    try {
      location.assign(
        (
          await checkOut({
            acceptTerms: true,
            expectedTotal: basket.total,
            expectedDeducted: basket.deducted,
            payment,
          })
        ).paymentUrl,
      );
    } catch (error) {
      await refreshBasket();
      throw error;
    }
  });
  const payLabel = basket.leftToPay > 0 ? t("pay", { total: money(basket.leftToPay) }) : t("placeFree");

  return (
    <form {...sending.form}>
      <WithTotals
        basket={basket}
        action={
          <>
            {(step !== "payment" || !checkout.termsAccepted) && (
              <Terms
                accepted={accepted}
                error={accepted ? undefined : sending.errors.acceptTerms}
                onChange={setAccepted}
              />
            )}
            {sending.notice && (
              <Notice>
                {pays && basket.leftToPay === 0 && t("freeFailed")} {sending.notice}
              </Notice>
            )}
            <Button type="submit" look="main" busy={sending.busy}>
              {pays ? payLabel : t("shop:seats.continue")}
            </Button>
          </>
        }
      >
        {children}
      </WithTotals>
    </form>
  );
}
