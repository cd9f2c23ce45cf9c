import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useMatch, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { basketQuery } from "@/api/basket";
import { isBeingPaid, type Order, orderQuery } from "@/api/orders";
import { useFormats } from "@/api/venue";
import { Redirect } from "@/lib/Redirect";
import { buttonClass } from "@/ui/Button";
import { Loading, Message, Page } from "@/ui/Page";
import { Confirmed } from "./Confirmed";
import { Released, Reserved } from "./Reserved";

const POLL_MS = 2000;

const awaitsNews = (order: Order) =>
  order.status === "pending" ||
  isBeingPaid(order) ||
  (order.status === "unfulfilled" && order.refunded < order.paid);

/** It was made at the counter, or numbered when it was reserved. */
const hasNoBasket = (order: Order) => order.boxOffice || order.number !== undefined;

function addressOf({ status }: Order) {
  if (status === "pending") return "/order/verify";
  if (status === "reserved") return "/order/pay";
  return status === "confirmed" ? "/order/confirmed" : "/order/failed";
}

/** The order in the link decides what is shown, at whichever of the four addresses it is opened. No cookie is needed. */
export function OrderPage() {
  const { order: token = "" } = useSearch({ strict: false });
  // Not the location, which is already the next page's while that loads.
  const { pathname } = useMatch({ strict: false });
  const { data: order } = useSuspenseQuery({
    ...orderQuery(token),
    refetchInterval: ({ state }) => (state.data && awaitsNews(state.data) ? POLL_MS : false),
  });
  const address = addressOf(order);
  if (pathname !== address) {
    return address === "/order/failed" && !hasNoBasket(order) ? (
      <AfterFailure order={order} />
    ) : (
      <Redirect to={address} search={{ order: token }} replace />
    );
  }
  const { status } = order;
  if (status === "reserved") return <Reserved order={order} />;
  if (hasNoBasket(order) && (status === "cancelled" || status === "expired"))
    return <Released order={order} />;
  return status === "confirmed" ? <Confirmed order={order} /> : <Unconfirmed order={order} status={status} />;
}

/** A buyer who still has the seats goes back to the checkout, not to a dead end. */
function AfterFailure({ order }: { order: Order }) {
  const basket = useQuery({ ...basketQuery, refetchOnMount: "always" });
  if (!basket.isFetchedAfterMount) return <Loading />;
  if (order.status !== "unfulfilled" && basket.data?.lines.length) {
    return (
      <Redirect
        to="/checkout/$step"
        params={{ step: "payment" }}
        search={{ payment: order.status }}
        replace
      />
    );
  }
  return <Redirect to="/order/failed" search={{ order: order.token }} replace />;
}

function Unconfirmed({
  order,
  status,
}: {
  order: Order;
  status: Exclude<Order["status"], "confirmed" | "reserved">;
}) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const text =
    status === "unfulfilled"
      ? t(order.refunded < order.paid ? "order.refunding" : "order.refunded", { amount: money(order.paid) })
      : t(`order.${status}`);
  return (
    <Page>
      <div role="status">
        <Message
          title={t(status === "pending" ? "order.pendingTitle" : "order.failedTitle")}
          actions={
            !hasNoBasket(order) && (
              <Link to="/checkout/basket" className={buttonClass(status === "pending" ? "plain" : "main")}>
                {t("basket.back")}
              </Link>
            )
          }
        >
          {text}
        </Message>
      </div>
    </Page>
  );
}
