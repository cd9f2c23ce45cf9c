import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./SeatList.module.css";
import { useSeatWords } from "./seatWords";
import type { Hall } from "./useHall";

interface Props {
  hall: Hall;
  seats: number[];
  onSeatInfo: (seat: number) => void;
}

/** One row of the list. Of other people's holds, only the loss of the focused seat is announced. */
export function ListedSeats({ hall, seats, onSeatInfo }: Props) {
  const { t } = useTranslation(["picker", "shop", "map"]);
  const { money } = useFormats();
  const seatWords = useSeatWords(hall.plan);
  const focused = useRef<number>(undefined);
  const [lost, setLost] = useState<number>();
  const noticeLoss = useEffectEvent((taken: readonly number[]) => {
    const seat = focused.current;
    if (seat === undefined || !taken.includes(seat)) return;
    if (hall.stateOf(seat) === "held" || hall.stateOf(seat) === "sold") setLost(seat);
  });
  useEffect(() => hall.states.subscribe(({ taken }) => noticeLoss(taken)), [hall.states]);

  return (
    <>
      <ul className={styles.seats}>
        {seats.map((seat) => {
          const { name, row, label, band, remarks } = seatWords(seat);
          const state = hall.stateOf(seat);
          const open = state === "free" || state === "mine";
          return (
            <li key={seat} data-state={state}>
              <button
                type="button"
                data-seat={seat}
                aria-pressed={state === "mine"}
                aria-disabled={!open || undefined}
                onClick={() => hall.toggle(seat)}
                onFocus={() => {
                  focused.current = seat;
                }}
                onBlur={() => {
                  focused.current = undefined;
                }}
              >
                {state === "free" && <BandSwatch band={band} count={hall.plan.bands.length} />}
                {row && <span className="visually-hidden">{t("list.row", { row })}, </span>}
                <b>{t("shop:ticket.seatOnly", { label })}</b>{" "}
                <span>{state === "free" ? money(hall.priceOf(seat) ?? 0) : t(`map:state.${state}`)}</span>{" "}
                {open && remarks.length > 0 && <small>{remarks.join(" · ")}</small>}
              </button>
              {open && (
                <Button
                  look="icon"
                  aria-label={t("seat.about", { seat: name })}
                  onClick={() => onSeatInfo(seat)}
                >
                  <Icon name="eye" />
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <p className="visually-hidden" role="status">
        {lost !== undefined && t("list.lost", { seat: seatWords(lost).name })}
      </p>
    </>
  );
}
