import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { Order } from "@/api/orders";
import { useVenue } from "@/api/venue";
import { lazyPart } from "@/lib/lazyPart";

const OnTheNight = lazyPart(() => import("./OnTheNight").then((m) => m.OnTheNight), "extras");

/** Where a confirmed order's goods are, and what to show for its supplementary items. */
export function OrderExtras({ order }: { order: Order }) {
  const { t } = useTranslation("checkout");
  const { dispatchDays } = useVenue();
  const kept = order.lines.filter(({ gone }) => !gone);
  const { shipping } = order.details;
  return (
    <>
      {shipping && kept.some(({ traits }) => traits.shipped) && (
        <p>{t(`shipping.${shipping}.${order.shippedAt ? "done" : "confirmed"}`, { count: dispatchDays })}</p>
      )}
      {kept.some(({ kind }) => kind === "supplement") && (
        <Suspense>
          <OnTheNight order={order} />
        </Suspense>
      )}
    </>
  );
}
