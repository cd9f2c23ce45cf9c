import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { ApiError, queryClient } from "@/api/client";
import { isBeingPaid, type Order, orderQuery, payReserved } from "@/api/orders";
import type { Choice } from "@/api/payment";
import { useFormats, useVenue } from "@/api/venue";
import { Lines } from "@/features/basket/Lines";
import { Totals } from "@/features/basket/Totals";
import { Terms } from "@/features/checkout/Terms";
import { useSending } from "@/features/checkout/useStep";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { useMoment } from "@/features/events/useSaleText";
import { PaymentWays } from "@/features/payment/PaymentWays";
import { LockedNotice, ReservedActions } from "@/features/reserved/ReservedActions";
import { Button, buttonClass } from "@/ui/Button";
import { Columns, Panel } from "@/ui/Columns";
import { Notice } from "@/ui/Notice";
import { Message, Page } from "@/ui/Page";
import styles from "./Confirmed.module.css";

/** Where a payment link leads. Paying needs no login. */
export function Reserved({ order }: { order: Order }) {
  const { t } = useTranslation(["payment", "checkout"]);
  const { money } = useFormats();
  const moment = useMoment();
  const customer = useCustomer();
  const [payment, setPayment] = useState<Choice>();
  const [accepted, setAccepted] = useState(false);
  const sending = useSending(async () => {
    if (!accepted) throw new ApiError(422, { code: "terms_required", field: "acceptTerms" });
    try {
      const started = await payReserved(order.token, {
        acceptTerms: true,
        expectedTotal: order.total,
        payment,
      });
      location.assign(started.paymentUrl);
    } catch (error) {
      await queryClient.invalidateQueries(orderQuery(order.token));
      throw error;
    }
  });
  const failed = order.payment === "declined" || order.payment === "cancelled" ? order.payment : undefined;

  if (order.locked) return <Locked order={order} />;

  return (
    <form {...sending.form}>
      <Columns
        title={t("reserved.title")}
        side={
          <Panel title={t("reserved.number", { number: order.number })}>
            <Totals bill={order} />
            <Terms
              accepted={accepted}
              error={accepted ? undefined : sending.errors.acceptTerms}
              onChange={setAccepted}
            />
            {sending.notice && <Notice>{sending.notice}</Notice>}
            <Button type="submit" look="main" busy={sending.busy}>
              {t("checkout:pay", { total: money(order.total) })}
            </Button>
          </Panel>
        }
        after={customer && customer.email === order.email && <ReservedActions order={order} />}
      >
        <p className={styles.lede} role="status">
          {order.holdUntil && t("reserved.until", { moment: moment(order.holdUntil) })}{" "}
          {isBeingPaid(order) && t("reserved.begun")}
        </p>
        {failed && <Notice>{t(`reserved.${failed}`)}</Notice>}
        <Lines lines={order.lines} editable={false} />
        <PaymentWays total={order.total} orderToken={order.token} value={payment} onChange={setPayment} />
      </Columns>
    </form>
  );
}

function Locked({ order }: { order: Order }) {
  const { t } = useTranslation(["payment", "shop"]);
  const moment = useMoment();
  return (
    <Columns
      title={t("reserved.number", { number: order.number })}
      side={
        <Panel title={t("shop:basket.summary")}>
          <Totals bill={order} />
        </Panel>
      }
    >
      <p className={styles.lede}>
        {order.holdUntil && t("reserved.until", { moment: moment(order.holdUntil) })}
      </p>
      <LockedNotice />
      <Lines lines={order.lines} editable={false} />
    </Columns>
  );
}

export function Released({ order }: { order: Order }) {
  const { t } = useTranslation(["payment", "shop", "reserved"]);
  const { phone } = useVenue();
  if (order.replaced) {
    const orders = (
      <Link to="/account/your-orders/{-$site}" params={{ site: undefined }} className={buttonClass("main")}>
        {t("reserved:showOrders")}
      </Link>
    );
    return (
      <Page>
        <Message title={t("reserved:replacedTitle")} actions={orders}>
          {t("reserved:replaced")}
        </Message>
      </Page>
    );
  }
  return (
    <Page>
      <Message title={t("reserved.endedTitle")} actions={<BrowseEvents look="main" />}>
        {phone ? t("reserved.ended_phone", { phone }) : t("reserved.ended")}
      </Message>
    </Page>
  );
}
