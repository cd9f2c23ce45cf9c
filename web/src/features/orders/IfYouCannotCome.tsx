import { Suspense } from "react";
import { useCustomer } from "@/api/account";
import type { Order } from "@/api/orders";
import { protectedKeys } from "@/api/protection";
import { useVenue } from "@/api/venue";
import { lazyPart } from "@/lib/lazyPart";

const OwnReturn = lazyPart(() => import("@/features/returns/OwnReturn").then((m) => m.OwnReturn), "returns");
const HowToClaim = lazyPart(
  () => import("@/features/protection/HowToClaim").then((m) => m.HowToClaim),
  "protection",
);

/** The ways to get something back for a confirmed order's tickets. */
export function IfYouCannotCome({ order }: { order: Order }) {
  const { customerReturns } = useVenue();
  const customer = useCustomer();
  const covered = protectedKeys(order.lines);
  return (
    <Suspense>
      {order.lines.some(({ key, gone }) => !gone && covered.includes(key)) && (
        <HowToClaim number={order.number} />
      )}
      {customerReturns && customer && !order.rehearsal && <OwnReturn order={order} />}
    </Suspense>
  );
}
