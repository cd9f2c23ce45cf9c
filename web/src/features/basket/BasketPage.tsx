import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { basketQuery, emptyBasket } from "@/api/basket";
import { stepsQuery } from "@/api/checkout";
import { queryClient } from "@/api/client";
import { recentOrdersQuery } from "@/api/orders";
import { useErrorText } from "@/api/useErrorText";
import { stepAfter } from "@/features/checkout/sequence";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { LittleExtras } from "@/features/giving/LittleExtras";
import { TicketVouchers } from "@/features/prepaid/TicketVouchers";
import { PromoCode } from "@/features/promotions/PromoCode";
import { ContinueButton } from "@/features/tickets/ContinueButton";
import { Purse } from "@/features/vouchers/Purse";
import { lazyPart } from "@/lib/lazyPart";
import { Button, buttonClass } from "@/ui/Button";
import { Columns, Panel } from "@/ui/Columns";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Message, Page } from "@/ui/Page";
import { HeldFor } from "./HeldFor";
import { Lines } from "./Lines";
import { Totals } from "./Totals";

const loadReserved = () => import("@/features/reserved/PayLater");
const PayLater = lazyPart(() => loadReserved().then((m) => m.PayLater), "reserved");
const FromReservation = lazyPart(() => loadReserved().then((m) => m.FromReservation), "reserved");

export function BasketPage() {
  const { t } = useTranslation();
  const { data: basket } = useSuspenseQuery(basketQuery);
  const navigate = useNavigate();
  const errorText = useErrorText();
  const checkOut = useMutation({
    mutationFn: () => queryClient.fetchQuery({ ...stepsQuery, staleTime: 0 }),
    onSuccess: (steps) => navigate({ to: "/checkout/$step", params: { step: stepAfter(steps, "basket") } }),
  });
  if (basket.lines.length === 0) return <EmptyBasket />;

  return (
    <Columns
      title={t("basket.title")}
      side={
        <Panel title={t("basket.summary")}>
          <PromoCode folded />
          <Totals bill={basket} />
          <Purse basket={basket} />
          <ContinueButton onContinue={() => checkOut.mutate()}>{t("basket.checkOut")}</ContinueButton>
          {checkOut.isError && <Notice>{errorText(checkOut.error)}</Notice>}
          <HeldFor deadline={basket.heldUntil} />
          <Suspense>
            <PayLater basket={basket} />
          </Suspense>
        </Panel>
      }
      after={<EmptyButton reservation={basket.reservation} />}
    >
      {basket.paying && <Notice>{t("basket.paying")}</Notice>}
      <Suspense>{basket.reservation && <FromReservation number={basket.reservation} />}</Suspense>
      <Lines lines={basket.lines} editable />
      <TicketVouchers basket={basket} />
      <LittleExtras basket={basket} />
    </Columns>
  );
}

function EmptyButton({ reservation }: { reservation: string | undefined }) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const [asking, setAsking] = useState(false);
  const empty = useMutation({ mutationFn: emptyBasket });
  const close = () => setAsking(false);
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t("basket.emptyAll")}
      </Button>
      {asking && (
        <Dialog
          title={t("basket.emptyQuestion")}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{t("basket.keep")}</Button>
              <Button look="main" busy={empty.isPending} onClick={() => empty.mutate()}>
                {t("basket.emptyAll")}
              </Button>
            </>
          }
        >
          <p>{reservation ? t("basket.staysReserved", { number: reservation }) : t("basket.emptyText")}</p>
          {empty.isError && <Notice>{errorText(empty.error)}</Notice>}
        </Dialog>
      )}
    </>
  );
}

/** Also the way back to their tickets for a guest who has closed the order's page. */
function EmptyBasket() {
  const { t } = useTranslation();
  const { data: orders = [] } = useQuery(recentOrdersQuery);
  return (
    <Page>
      <Message
        title={t("basket.empty")}
        actions={
          <>
            <BrowseEvents look="main" />
            {orders.map(({ token, number }) => (
              <Link
                key={token}
                to="/order/confirmed"
                search={{ order: token }}
                className={buttonClass("plain")}
              >
                {t("basket.recentOrder", { number })}
              </Link>
            ))}
          </>
        }
      >
        {t("basket.emptyHint")}
      </Message>
    </Page>
  );
}
