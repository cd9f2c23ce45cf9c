import { Link } from "@tanstack/react-router";
import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { Order } from "@/api/orders";
import { useFormats, useVenue } from "@/api/venue";
import { OtherLines } from "@/features/basket/Lines";
import { Totals } from "@/features/basket/Totals";
import { OrderFacts } from "@/features/checkout/OrderFacts";
import { OrderDocuments } from "@/features/documents/OrderDocuments";
import { useMoment } from "@/features/events/useSaleText";
import { OrderExtras } from "@/features/extras/OrderExtras";
import { AddOnsOf } from "@/features/food/lazy";
import { OrderFormLinks } from "@/features/forms/FormLinks";
import { TicketCards } from "@/features/tickets/TicketCards";
import { BoughtVouchers } from "@/features/vouchers/BoughtVouchers";
import { lazyPart } from "@/lib/lazyPart";
import { buttonClass } from "@/ui/Button";
import { Columns, Panel } from "@/ui/Columns";
import styles from "./Confirmed.module.css";
import { GoneTickets } from "./GoneTickets";
import { IfYouCannotCome } from "./IfYouCannotCome";

const Memberships = lazyPart(
  () => import("@/features/memberships/Bought").then((m) => m.Bought),
  "memberships",
);

const CardLink = lazyPart(
  () => import("@/features/subscriptions/CardLink").then((m) => m.CardLink),
  "subscriptions",
);

export function Confirmed({ order }: { order: Order }) {
  const { t } = useTranslation(["shop", "checkout"]);
  const moment = useMoment();
  const { money } = useFormats();
  const { dispatchDays } = useVenue();
  return (
    <Columns
      title={t(order.returned ? "checkout:orders.gone.title" : "order.confirmedTitle")}
      side={
        <Panel title={t("order.number", { number: order.number })}>
          <p className={styles.when}>{moment(order.createdAt)}</p>
          <Totals bill={order} />
          {order.refunded > 0 && <p>{t("checkout:orders.refunded", { amount: money(order.refunded) })}</p>}
          <OrderDocuments order={order} />
          <OrderFacts booker={order} details={order.details} />
        </Panel>
      }
      after={
        <Link to="/events" className={`${buttonClass("quiet")} screen-only`}>
          {t("events.browse")}
        </Link>
      }
    >
      {order.rehearsal ? (
        <p className={styles.lede}>{t("checkout:rehearsed")}</p>
      ) : order.returned ? (
        order.credited && <p className={styles.lede}>{t("checkout:orders.credited")}</p>
      ) : (
        <p className={`${styles.lede} screen-only`}>
          {order.lines.some(({ place }) => place) &&
            t(`checkout:delivery.${order.details.delivery ?? "eTicket"}.confirmed`, {
              count: dispatchDays,
            })}{" "}
          {order.email && t("checkout:mailed", { email: order.email })}
        </p>
      )}
      {order.lines.some(({ kind, gone }) => kind === "membership" && !gone) && (
        <Suspense>
          <Memberships orderToken={order.token} />
        </Suspense>
      )}
      <Suspense>{order.lines.some(({ bundle }) => bundle) && <CardLink orderToken={order.token} />}</Suspense>
      <TicketCards orderToken={order.token} />
      <OrderFormLinks order={order} />
      <OrderExtras order={order} />
      <OtherLines
        lines={order.lines.filter(({ gone, kind }) => !gone && kind !== "voucher")}
        editable={false}
      />
      {order.lines.some(({ kind }) => kind === "voucher") && <BoughtVouchers orderToken={order.token} />}
      <AddOnsOf order={order} />
      <GoneTickets order={order} />
      <IfYouCannotCome order={order} />
    </Columns>
  );
}
