import { useQuery, useQueryClient } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { type Returns, returnsQuery } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Done, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { ClaimSheet, protectedTickets } from "./ClaimSheet";
import { OrderLink } from "./OrderLink";
import { ReturnSheet } from "./ReturnSheet";
import styles from "./Returns.module.css";
import { Sums, usePayoutSums } from "./Sums";

// It brings the map along.
const MoveSheet = lazy(() => import("./MoveSheet").then(({ MoveSheet }) => ({ default: MoveSheet })));

/** Returns and moves of a confirmed order: the ways to make one, and those that have been made. */
export function OrderActions({ orderId, onChanged }: { orderId: string; onChanged: () => void }) {
  const { t } = useTranslation("staff-returns");
  const { shortDate, time } = useFormats();
  const may = useMay();
  const cache = useQueryClient();
  const payoutSums = usePayoutSums("did");
  const { data: order, error } = useQuery(returnsQuery(orderId));
  const [open, setOpen] = useState<"return" | "move" | "claim">();
  const [did, setDid] = useState<{ orderId: string; what: "return" | "move" | "claim" }>();
  const seats = order?.tickets.filter(({ place }) => place);
  const sheet = order && {
    orderId,
    order,
    onDismiss: () => setOpen(undefined),
    onDone(changed: Returns) {
      cache.setQueryData(returnsQuery(orderId).queryKey, changed);
      setDid(open && { orderId, what: open });
      setOpen(undefined);
      onChanged();
    },
  };

  return (
    <Panel title={t("title")}>
      <Failure error={error} />
      {order?.fromOrderId && (
        <p>
          {t("move.from")} <OrderLink id={order.fromOrderId} number={order.fromOrderNumber} />
        </p>
      )}
      {may("orders:refund") && order?.tickets.length !== 0 && (
        <Actions>
          {seats?.length !== 0 && (
            <Button busy={!order} onClick={() => setOpen("move")}>
              {t("move.open")}
            </Button>
          )}
          <Button busy={!order} onClick={() => setOpen("return")}>
            {t(seats?.length === order?.tickets.length ? "return.open" : "return.openGoods")}
          </Button>
          {order && protectedTickets(order).length > 0 && (
            <Button onClick={() => setOpen("claim")}>{t("claim.open")}</Button>
          )}
        </Actions>
      )}
      <Done>{did?.orderId === orderId && t(`${did.what}.done`)}</Done>
      {order && order.returns.length > 0 && (
        <ul className={styles.list}>
          {order.returns.map((made) => (
            <li key={made.id}>
              <p>
                <b>{t(`made.${made.reason}`, { count: made.tickets })}</b>
                {made.newOrderId && (
                  <>
                    {" → "}
                    <OrderLink id={made.newOrderId} number={made.newOrderNumber} />
                  </>
                )}
              </p>
              <Hint>
                {[`${shortDate(made.at)} ${time(made.at)}`, made.seller].filter(Boolean).join(" · ")}
              </Hint>
              <Sums rows={payoutSums(made.payouts)} />
            </li>
          ))}
        </ul>
      )}
      {sheet && open === "return" && <ReturnSheet {...sheet} />}
      {sheet && open === "claim" && <ClaimSheet {...sheet} />}
      <Suspense>
        {sheet && seats && open === "move" && <MoveSheet {...sheet} order={{ ...order, tickets: seats }} />}
      </Suspense>
    </Panel>
  );
}
