import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { StaffOrder } from "@/api/staff/counter";
import { StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { SeatChooser } from "@/features/staff/map/SeatChooser";
import { Button, buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Message } from "@/ui/Page";
import { BestSeats } from "./BestSeats";
import { PrintLink } from "./OrderTickets";
import { NO_TENDER } from "./PaymentFields";
import { PaymentLink } from "./Reservation";
import { SaleForm } from "./SaleForm";
import styles from "./Sell.module.css";
import { useHeldSeats } from "./useHeldSeats";
import { dotted, useWords } from "./words";

const MOST_TICKETS = 500;

export function SellPage() {
  const { t } = useTranslation("staff-counter");
  const navigate = useNavigate({ from: "/staff/sell" });
  const search = useSearch({ from: "/staff/sell" });
  const [tender, setTender] = useState(NO_TENDER);
  const [sold, setSold] = useState<StaffOrder>();
  const [reveal, setReveal] = useState<number[]>();
  const seats = useHeldSeats(tender.method === "complimentary");
  const performanceId = search.performance ?? seats.picks[0]?.performanceId;
  const go = (change: typeof search) =>
    void navigate({
      search: { performance: performanceId, customer: search.customer, ...change },
      replace: true,
    });
  const here = (picks: typeof seats.picks) =>
    picks.filter((pick) => pick.performanceId === performanceId).map(({ seat }) => seat);

  function select(id: string, chosen: number[]) {
    seats.change((picks) => [
      ...picks.filter((pick) => pick.performanceId !== id || chosen.includes(pick.seat)),
      ...chosen.filter((seat) => !here(picks).includes(seat)).map((seat) => ({ performanceId: id, seat })),
    ]);
  }

  function startOver() {
    seats.startOver();
    setTender(NO_TENDER);
    go({ customer: undefined });
  }

  return (
    <StaffPage
      fill
      title={t("sell.title")}
      actions={
        <Link to="/staff/box-office/totals" className={buttonClass("quiet")}>
          {t("takings.title")}
        </Link>
      }
    >
      <div className={styles.desk}>
        <div className={styles.hall}>
          <PerformancePicker
            value={performanceId}
            onChange={(performance) => {
              setReveal(undefined);
              go({ performance });
            }}
          />
          {performanceId ? (
            <>
              <BestSeats
                key={performanceId}
                performanceId={performanceId}
                except={here(seats.picks)}
                onFound={(found) => {
                  select(performanceId, [...here(seats.picks), ...found]);
                  setReveal(found);
                }}
              />
              <div className={styles.map}>
                <SeatChooser
                  allocated
                  performanceId={performanceId}
                  selected={here(seats.picks)}
                  held={here(seats.picks)}
                  most={MOST_TICKETS}
                  reveal={reveal}
                  onSelect={(chosen) => select(performanceId, chosen)}
                />
              </div>
            </>
          ) : (
            <Message level={2} title={t("sell.choosePerformance")}>
              {t("sell.chooseText")}
            </Message>
          )}
        </div>
        <SaleForm
          key={seats.id}
          seats={seats}
          tender={tender}
          onTender={setTender}
          customerId={search.customer}
          onCustomer={(customer) => go({ customer })}
          onClear={startOver}
          onSold={(order) => {
            setSold(order);
            startOver();
          }}
        />
      </div>
      {sold && <Sold order={sold} onDismiss={() => setSold(undefined)} />}
    </StaffPage>
  );
}

function Sold({ order, onDismiss }: { order: StaffOrder; onDismiss: () => void }) {
  const { t } = useTranslation("staff-counter");
  const { money, when } = useWords();
  const change = order.entries.reduce((sum, entry) => sum + entry.change, 0);
  return (
    <Dialog
      title={t(order.paymentLink ? "sell.reserved" : "sell.sold", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <>
          {!order.paymentLink && <PrintLink order={order} look="main" />}
          <Link to="/staff/orders/$orderId" params={{ orderId: order.id }} className={buttonClass("plain")}>
            {t("sell.openOrder")}
          </Link>
          <Button onClick={onDismiss}>{t("sell.next")}</Button>
        </>
      }
    >
      <p>
        {dotted(
          t("tickets.count", { count: order.lines.length }),
          money(order.total),
          order.holdUntil && t("status.until", { time: when(order.holdUntil) }),
        )}
      </p>
      {change > 0 && (
        <p className={styles.change}>
          {t("payment.change")} <b>{money(change)}</b>
        </p>
      )}
      {order.email && <p>{t("resend.sent", { email: order.email })}</p>}
      {order.paymentLink && <PaymentLink link={order.paymentLink} />}
    </Dialog>
  );
}
