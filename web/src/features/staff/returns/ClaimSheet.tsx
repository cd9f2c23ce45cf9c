import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { protectedKeys } from "@/api/protection";
import { claimPreviewQuery, type Returns, refreshReturns, settleClaim } from "@/api/staff/returns";
import { useOnce } from "@/api/useOnce";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";
import type { SheetProps } from "./ReturnSheet";
import { Sums, usePayoutSums } from "./Sums";
import { stillThere, TicketChoice } from "./TicketChoice";

export function protectedTickets({ tickets }: Returns): Returns["tickets"] {
  const keys = protectedKeys(tickets);
  return tickets.filter(({ key }) => keys.includes(key));
}

export function ClaimSheet({ orderId, order, onDone, onDismiss }: SheetProps) {
  const { t } = useTranslation("staff-returns");
  const { money } = useFormats();
  const payoutSums = usePayoutSums("toDo");
  const [picked, setPicked] = useState<number[]>();
  const tickets = protectedTickets(order);
  const positions = stillThere(tickets, picked);
  const count = positions.length;
  const preview = useQuery({
    ...claimPreviewQuery(orderId, positions),
    enabled: count > 0,
    placeholderData: keepPreviousData,
  });
  const act = useOnce(
    (id, expectedBack: number) => settleClaim(orderId, { id, positions, expectedBack }),
    onDone,
    refreshReturns,
  );
  const sums = count > 0 && !preview.error ? preview.data : undefined;

  return (
    <Sheet
      title={t("claim.title", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <Button
          look="main"
          busy={!sums || preview.isPlaceholderData || act.isPending}
          onClick={() => sums && act.mutate(sums.back)}
        >
          {sums ? t("claim.act", { amount: money(sums.back) }) : t("claim.open")}
        </Button>
      }
    >
      <TicketChoice tickets={tickets} chosen={positions} onChange={setPicked} />
      {sums && (
        <Sums
          rows={[
            [t("return.tickets", { count }), sums.tickets],
            sums.fees > 0 && [t("return.feeSum"), sums.fees],
            [t("return.total", { vat: money(sums.vat) }), sums.tickets + sums.fees, true],
            ...payoutSums(sums.payouts),
          ]}
        />
      )}
      <Hint>{count > 0 ? `${t("claim.effect")} ${t("return.effect")}` : t("tickets.choose")}</Hint>
      <Failure error={act.error ?? preview.error} />
    </Sheet>
  );
}
