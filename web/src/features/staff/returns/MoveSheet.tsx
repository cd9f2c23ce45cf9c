import { useQuery } from "@tanstack/react-query";
import { Suspense, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { type MoveRequest, movePreviewQuery, moveTickets, refreshReturns } from "@/api/staff/returns";
import { useOnce } from "@/api/useOnce";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { Hint, Stack } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { SeatChooser } from "@/features/staff/map/SeatChooser";
import { useSeatName } from "@/features/tickets/seatLines";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { Loading } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";
import { Destination } from "./Destination";
import type { SheetProps } from "./ReturnSheet";
import styles from "./Returns.module.css";
import { type Sum, Sums, usePayoutSums } from "./Sums";
import { stillThere, TicketChoice } from "./TicketChoice";

const WAYS = ["terminal", "cash", "invoice", "credit"] as const;

export function MoveSheet({ orderId, order, onDone, onDismiss }: SheetProps) {
  const { t } = useTranslation("staff-returns");
  const { money } = useFormats();
  const seatName = useSeatName();
  const payoutSums = usePayoutSums("toDo");
  const radios = useId();
  const [picked, setPicked] = useState<number[]>();
  const [performanceId, setPerformanceId] = useState(order.tickets[0]?.performanceId);
  const [chosen, setChosen] = useState<number[]>([]);
  const [samePrice, setSamePrice] = useState(false);
  const [toCredit, setToCredit] = useState(false);
  const [payWith, setPayWith] = useState<MoveRequest["payWith"]>("terminal");

  const positions = stillThere(order.tickets, picked);
  const count = positions.length;
  const seats = chosen.slice(0, count);
  const own = order.tickets.flatMap((ticket) =>
    ticket.performanceId === performanceId && ticket.seat !== undefined && positions.includes(ticket.position)
      ? [ticket.seat]
      : [],
  );
  const wish = { positions, performanceId: performanceId ?? "", seats, samePrice, toCredit };
  const complete = count > 0 && seats.length === count;
  const preview = useQuery({ ...movePreviewQuery(orderId, wish), enabled: complete });
  const act = useOnce(
    (id, expectedDifference: number) => moveTickets(orderId, { id, ...wish, expectedDifference, payWith }),
    onDone,
    (error) => {
      const taken = error instanceof ApiError ? error.problem.seats : undefined;
      setChosen(seats.filter((seat) => !taken?.includes(seat)));
      return refreshReturns();
    },
  );
  const sums = complete && !preview.error ? preview.data : undefined;
  const difference = sums?.difference ?? 0;
  const settling = difference === 0 ? "even" : difference > 0 ? "take" : "give";

  return (
    <Sheet
      title={t("move.title", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <Button look="main" busy={!sums || act.isPending} onClick={() => act.mutate(difference)}>
          {sums ? t(`move.${settling}`, { count, amount: money(Math.abs(difference)) }) : t("move.open")}
        </Button>
      }
    >
      <div className={styles.move}>
        <TicketChoice tickets={order.tickets} chosen={positions} onChange={setPicked} />
        <div className={styles.hall}>
          <Stack>
            <PerformancePicker
              value={performanceId}
              onChange={(next) => {
                setPerformanceId(next);
                setChosen([]);
              }}
            />
            <div className={styles.map}>
              {performanceId && (
                <Suspense fallback={<Loading />}>
                  <SeatChooser
                    key={performanceId}
                    performanceId={performanceId}
                    selected={seats}
                    onSelect={setChosen}
                    own={own}
                    most={count}
                    allocated
                  />
                </Suspense>
              )}
            </div>
          </Stack>
        </div>
        <Stack>
          <Check
            label={t("move.samePrice")}
            checked={samePrice}
            onChange={({ target }) => setSamePrice(target.checked)}
          />
          {!complete && (
            <Hint>
              {count === 0 ? t("tickets.choose") : t("move.chooseSeats", { count: count - seats.length })}
            </Hint>
          )}
          {sums && (
            <Sums
              rows={[
                ...sums.lines.map(
                  ({ place, total }, at): Sum => [
                    `${at + 1}. ${place ? [place.section, seatName(place), place.priceType].join(" · ") : ""}`,
                    total,
                  ],
                ),
                [t("move.new"), sums.new, true],
                [t("move.old"), sums.old],
                [t(`move.difference.${settling}`), Math.abs(difference), true],
                ...payoutSums(sums.payouts.filter(({ way }) => way !== "exchange")),
              ]}
            />
          )}
          {settling === "take" && (
            <Chips legend={t("move.payWith")}>
              {WAYS.filter((way) => way !== "credit" || order.credit >= difference).map((way) => (
                <Chip
                  key={way}
                  type="radio"
                  name={radios}
                  checked={payWith === way}
                  onChange={() => setPayWith(way)}
                >
                  {t(`ways.${way}`)}
                </Chip>
              ))}
            </Chips>
          )}
          {(settling === "give" || toCredit) && (
            <Destination toCredit={toCredit} onChange={setToCredit} hasAccount={order.hasAccount} />
          )}
          {sums && <Hint>{t("move.effect")}</Hint>}
          <Failure error={act.error ?? preview.error} />
        </Stack>
      </div>
    </Sheet>
  );
}
