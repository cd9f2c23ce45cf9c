import { Suspense } from "react";
import type { Order } from "@/api/orders";
import { useVenue } from "@/api/venue";
import type { StepProps } from "@/features/checkout/useStep";
import { lazyPart } from "@/lib/lazyPart";

export const FoodLines = lazyPart(() => import("./FoodLines").then((m) => m.FoodLines), "food");
export const FoodOffer = lazyPart<StepProps>(() => import("./Parts").then((m) => m.FoodOffer), "food");
const OrderAddOns = lazyPart(() => import("./Parts").then((m) => m.OrderAddOns), "food");

/** Fetches nothing for an order that has no tickets to come. */
export function AddOnsOf({ order, brief }: { order: Order; brief?: boolean }) {
  const { foodAndDrink, tableBooking } = useVenue();
  const coming = order.lines.some(
    ({ place, gone }) => place && !gone && Date.parse(place.startsAt) > Date.now(),
  );
  if (!(foodAndDrink || tableBooking) || order.status !== "confirmed" || order.rehearsal || !coming)
    return null;
  return (
    <Suspense>
      <OrderAddOns order={order} brief={brief} />
    </Suspense>
  );
}
