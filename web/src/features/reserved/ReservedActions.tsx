import { useMutation } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, codeOf } from "@/api/client";
import type { Order } from "@/api/orders";
import { addToBasket, releaseReserved } from "@/api/reserved";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import styles from "./Reserved.module.css";

export function LockedNotice() {
  const errorText = useErrorText();
  return <Notice>{errorText(new ApiError(409, { code: "order_locked" }))}</Notice>;
}

/** What its customer can do with a reserved order, besides paying it as it is. */
export function ReservedActions({ order }: { order: Order }) {
  const { t } = useTranslation("reserved");
  const errorText = useErrorText();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const add = useMutation({
    mutationFn: () => addToBasket(order.token),
    onSuccess: () => navigate({ to: "/checkout/basket" }),
  });
  if (order.locked) return <LockedNotice />;
  return (
    <>
      <div className={styles.actions}>
        <Button busy={add.isPending} onClick={() => add.mutate()}>
          {t("add")}
        </Button>
        <Button look="quiet" onClick={() => setAsking(true)}>
          {t("release")}
        </Button>
      </div>
      {add.isError && (
        <Notice>
          {errorText(add.error)}{" "}
          {codeOf(add.error) === "basket_not_empty" ? (
            <Link to="/checkout/basket">{t("showBasket")}</Link>
          ) : (
            PAYABLE_AS_IT_IS.includes(codeOf(add.error) ?? "") && t("payAsItIs")
          )}
        </Notice>
      )}
      {asking && <Release order={order} onDismiss={() => setAsking(false)} />}
    </>
  );
}

/** Rules of the shop, which do not bind an order that is paid by its link. */
const PAYABLE_AS_IT_IS = [
  "ticket_limit",
  "performance_limit",
  "price_type_limit",
  "not_on_sale",
  "priority_only",
  "sales_paused",
];

function Release({ order, onDismiss }: { order: Order; onDismiss: () => void }) {
  const { t } = useTranslation("reserved");
  const errorText = useErrorText();
  const release = useMutation({ mutationFn: () => releaseReserved(order.token), onSuccess: onDismiss });
  return (
    <Dialog
      title={t("releaseQuestion", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <>
          <Button onClick={onDismiss}>{t("keep")}</Button>
          <Button look="main" busy={release.isPending} onClick={() => release.mutate()}>
            {t("release")}
          </Button>
        </>
      }
    >
      <p>{t("releaseText")}</p>
      {release.isError && <Notice>{errorText(release.error)}</Notice>}
    </Dialog>
  );
}
