import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { useFormats } from "@/api/venue";
import { ContinueButton } from "@/features/tickets/ContinueButton";
import { compareLabels } from "@/lib/labels";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { Legend } from "@/seatmap/Legend";
import type { SeatStates } from "@/seatmap/seatStates";
import { useSeatCounts } from "@/seatmap/useSeatCounts";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./ChoiceSheet.module.css";
import { useSeatWords } from "./seatWords";
import type { Hall } from "./useHall";

interface Props {
  hall: Hall;
  onSeatInfo: (seat: number) => void;
  /** The shop has exchanged some seats for these. */
  onMoved: (seats: number[]) => void;
  /** Stands above the total, in view even when the sheet is closed. */
  children: ReactNode;
}

/** The chosen seats and the legend: a sheet below the hall on a phone, a column beside it elsewhere. */
export function ChoiceSheet(props: Props) {
  const { performance, plan, states, bandPrices, choice } = props.hall;
  const { t } = useTranslation();
  const { money } = useFormats();
  const basket = useBasket();
  const [open, setOpen] = useState(false);
  const panel = useId();
  const navigate = useNavigate();
  const elsewhere =
    basket?.lines.filter((line) => line.place && line.performanceId !== performance.id).length ?? 0;
  const count = choice.mine.size + elsewhere;
  const fees = basket ? basket.total - basket.subtotal : 0;

  return (
    <aside className={styles.sheet} data-open={open || undefined} aria-label={t("seats.yours")}>
      <SheetHandle hall={props.hall} panel={panel} open={open} onToggle={() => setOpen(!open)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section id={panel} className={styles.panel} tabIndex={0} aria-label={t("seats.sheet")}>
        <div>
          <h2>{t("seats.yours")}</h2>
          {choice.mine.size > 0 ? (
            <ChosenSeats {...props} />
          ) : (
            <p className={styles.hint}>{t(performance.distanced ? "seats.blockHint" : "seats.hint")}</p>
          )}
          {elsewhere > 0 && <p className={styles.hint}>{t("seats.elsewhere", { count: elsewhere })}</p>}
        </div>
        <div>
          <h2>{t("performance.prices")}</h2>
          <Legend plan={plan} bandPrices={bandPrices} formatPrice={money} />
        </div>
      </section>
      {props.children}
      <div className={styles.bar}>
        {count > 0 && basket ? (
          <p className={styles.sum} role="status" aria-busy={choice.busy}>
            <b data-testid="total">{basket.lines.length > 0 ? money(basket.total) : "…"}</b>{" "}
            <span>{t(fees > 0 ? "seats.countWithFees" : "seats.count", { count, fees: money(fees) })}</span>
          </p>
        ) : (
          <p className={styles.sum}>
            <b>{t("seats.choose")}</b> <FreeSeats states={states} />
          </p>
        )}
        {count > 0 && (
          <ContinueButton
            performanceId={performance.id}
            waiting={choice.busy}
            onMoved={props.onMoved}
            onContinue={() => navigate({ to: "/checkout/basket" })}
          >
            {t("seats.continue")}
          </ContinueButton>
        )}
      </div>
    </aside>
  );
}

/** Opens the sheet on a phone, and shows the prices while it is closed. */
export function SheetHandle(props: { hall: Hall; panel: string; open: boolean; onToggle: () => void }) {
  const {
    hall: { plan, bandPrices },
    panel,
    open,
    onToggle,
  } = props;
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <button
      type="button"
      className={styles.handle}
      aria-expanded={open}
      aria-controls={panel}
      onClick={onToggle}
    >
      <span className="visually-hidden">{t("seats.sheet")}</span>
      <span className={styles.prices}>
        {bandPrices.map(
          (price, band) =>
            price !== null && (
              <span key={plan.bands[band]}>
                <BandSwatch band={band} count={bandPrices.length} />
                {money(price)}
              </span>
            ),
        )}
      </span>
      <Icon name="up" />
    </button>
  );
}

/** On its own, so that other people's holds render nothing else. */
function FreeSeats({ states }: { states: SeatStates }) {
  const { t } = useTranslation();
  const count = useSeatCounts(states)?.free;
  return <span>{count === undefined ? t("shell.loading") : t("performance.free", { count })}</span>;
}

function ChosenSeats({ hall: { performance, plan, bandPrices, choice }, onSeatInfo }: Props) {
  const { t } = useTranslation(["shop", "picker"]);
  const { money } = useFormats();
  const basket = useBasket();
  const seatWords = useSeatWords(plan);
  const seats = [...choice.mine]
    .map((seat) => ({ seat, ...seatWords(seat) }))
    .sort(
      (a, b) =>
        compareLabels(a.section, b.section) || compareLabels(a.row, b.row) || compareLabels(a.label, b.label),
    );

  return (
    <ul className={styles.seats}>
      {seats.map(({ seat, name, section, band, remarks }) => {
        const line = basket?.lines.find(
          (line) => line.performanceId === performance.id && line.seat === seat,
        );
        return (
          <li key={seat} data-testid="chosen-seat" data-seat={seat} aria-busy={!line}>
            <p>
              <b>{name}</b> <span>{[section, ...remarks].join(" · ")}</span>
            </p>
            {money(line?.total ?? bandPrices[band] ?? 0)}
            {seat < plan.seats.length && (
              <Button
                look="icon"
                aria-label={t("picker:seat.about", { seat: name })}
                onClick={() => onSeatInfo(seat)}
              >
                <Icon name="eye" />
              </Button>
            )}
            <Button
              look="icon"
              aria-label={t(performance.distanced ? "ticket.removeBlock" : "ticket.remove", { seat: name })}
              onClick={() => choice.toggle(seat)}
            >
              <Icon name="close" />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
