import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Returns, refreshReturns, returnPreviewQuery, returnTickets } from "@/api/staff/returns";
import { useOnce } from "@/api/useOnce";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Destination } from "./Destination";
import { Sums, usePayoutSums } from "./Sums";
import { stillThere, TicketChoice } from "./TicketChoice";

export interface SheetProps {
  orderId: string;
  order: Returns;
  onDone: (order: Returns) => void;
  onDismiss: () => void;
}

export function ReturnSheet({ orderId, order, onDone, onDismiss }: SheetProps) {
  const { t } = useTranslation("staff-returns");
  const { money } = useFormats();
  const payoutSums = usePayoutSums("toDo");
  const [picked, setPicked] = useState<number[]>();
  const [fees, setFees] = useState(false);
  const [toCredit, setToCredit] = useState(false);
  const positions = stillThere(order.tickets, picked);
  const wish = { positions, fees, toCredit };
  const count = positions.length;
  const goods = order.tickets.some(({ place, position }) => !place && positions.includes(position));
  const preview = useQuery({
    ...returnPreviewQuery(orderId, wish),
    enabled: count > 0,
    placeholderData: keepPreviousData,
  });
  const act = useOnce(
    (id, expectedBack: number) => returnTickets(orderId, { id, ...wish, expectedBack }),
    onDone,
    refreshReturns,
  );
  const sums = count > 0 && !preview.error ? preview.data : undefined;

  return (
    <Sheet
      title={t("return.title", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <Button
          look="main"
          busy={!sums || preview.isPlaceholderData || act.isPending}
          onClick={() => sums && act.mutate(sums.back)}
        >
          {sums
            ? t(goods ? "return.actGoods" : "return.act", { count, amount: money(sums.back) })
            : t("return.open")}
        </Button>
      }
    >
      <TicketChoice tickets={order.tickets} chosen={positions} onChange={setPicked} />
      {order.tickets.some(({ admitted, position }) => admitted && positions.includes(position)) && (
        <Notice>{t("return.admitted")}</Notice>
      )}
      {order.hasFees && (
        <Check
          label={t("return.fees")}
          hint={t("return.feesHint")}
          checked={fees}
          onChange={({ target }) => setFees(target.checked)}
        />
      )}
      <Destination toCredit={toCredit} onChange={setToCredit} hasAccount={order.hasAccount} />
      {sums && (
        <Sums
          rows={[
            [t(goods ? "return.goods" : "return.tickets", { count }), sums.tickets],
            sums.fees > 0 && [t("return.feeSum"), sums.fees],
            [t("return.total", { vat: money(sums.vat) }), sums.tickets + sums.fees, true],
            ...payoutSums(sums.payouts),
          ]}
        />
      )}
      <Hint>{t(goods ? "return.effectGoods" : count > 0 ? "return.effect" : "tickets.choose")}</Hint>
      <Failure error={act.error ?? preview.error} />
    </Sheet>
  );
}
