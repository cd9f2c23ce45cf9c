import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Suspense } from "react";
import { useCustomer } from "@/api/account";
import type { Basket } from "@/api/basket";
import { redeemableQuery } from "@/api/prepaid";
import { lazyPart } from "@/lib/lazyPart";

const Redeem = lazyPart(() => import("./Redeem").then((m) => m.Redeem), "prepaid");

/** The offer to pay with a subscription's vouchers. The review has it too, for a holder who logs in after the basket. */
export function TicketVouchers({ basket }: { basket: Basket }) {
  const asked = useCustomer() !== null && basket.lines.some(({ kind }) => kind === "ticket");
  const query = useQuery({ ...redeemableQuery(basket), enabled: asked, placeholderData: keepPreviousData });
  const subscriptions = (asked && query.data) || [];
  const inUse = basket.lines.some(({ prepaidBy }) => prepaidBy);
  if ((asked && !query.data) || (subscriptions.length === 0 && !inUse)) return null;
  return (
    <Suspense>
      <Redeem basket={basket} subscriptions={subscriptions} />
    </Suspense>
  );
}
