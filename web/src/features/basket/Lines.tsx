import { type ComponentType, Suspense } from "react";
import { FoodLines } from "@/features/food/lazy";
import { TicketLines } from "@/features/tickets/TicketLines";
import { VoucherLines } from "@/features/vouchers/VoucherLines";
import { lazyPart } from "@/lib/lazyPart";
import styles from "./Basket.module.css";
import { type LinesProps, PlainLines } from "./PlainLines";

const ChangeLines = lazyPart(
  () => import("@/features/extras/ChangeLines").then((m) => m.ChangeLines),
  "extras",
);

const PackageLines = lazyPart(
  () => import("@/features/packages/PackageLines").then((m) => m.PackageLines),
  "packages",
);

/** The kinds of product that show their own lines. The others' are plain. */
const KINDS: Record<string, ComponentType<LinesProps>> = {
  merchandise: ChangeLines,
  supplement: ChangeLines,
  voucher: VoucherLines,
  ticketSubscription: lazyPart(
    () => import("@/features/prepaid/SubscriptionLines").then((m) => m.SubscriptionLines),
    "prepaid",
  ),
  donation: lazyPart(() => import("@/features/giving/DonationLines").then((m) => m.DonationLines), "giving"),
  membership: lazyPart(
    () => import("@/features/memberships/MembershipLines").then((m) => m.MembershipLines),
    "memberships",
  ),
  food: FoodLines,
  reservation: FoodLines,
};

/** Tickets and packages come first, and then each other kind in the order in which it was added. */
export function Lines({ lines, editable }: LinesProps) {
  return (
    <>
      <TicketLines lines={lines.filter(({ bundle }) => !bundle)} editable={editable} />
      <Suspense>
        {lines.some(({ bundle }) => bundle) && <PackageLines lines={lines} editable={editable} />}
      </Suspense>
      <OtherLines lines={lines} editable={editable} />
    </>
  );
}

/** The lines that are not seats. */
export function OtherLines({ lines, editable }: LinesProps) {
  const kinds = [...new Set(lines.filter(({ place }) => !place).map(({ kind }) => kind))];
  if (kinds.length === 0) return null;
  return (
    <div className={styles.others}>
      {kinds.map((kind) => {
        const KindLines = KINDS[kind] ?? PlainLines;
        const own = { lines: lines.filter((line) => line.kind === kind), editable };
        return (
          <Suspense key={kind} fallback={<PlainLines {...own} editable={false} />}>
            <KindLines {...own} />
          </Suspense>
        );
      })}
    </div>
  );
}
