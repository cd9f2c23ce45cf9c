import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import { areaCounts, areaOf } from "@/seatmap/areas";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./SeatDetails.module.css";
import { useSeatWords } from "./seatWords";
import type { Hall } from "./useHall";

/** What there is to say about a seat, or about the area that a place is in. */
function usePlaceFacts(hall: Hall) {
  const { t } = useTranslation("map");
  const { money } = useFormats();
  const seatWords = useSeatWords(hall.plan);
  return (place: number) => {
    const area = areaOf(hall.plan, place);
    const price = hall.priceOf(place);
    const facts = (state: string, status: string, buyable: boolean) => ({
      ...seatWords(place),
      state,
      status,
      price: buyable && price !== null ? money(price) : undefined,
    });
    if (!area) {
      const state = hall.stateOf(place);
      return facts(state, state === "free" ? "" : t(`state.${state}`), state === "free" || state === "mine");
    }
    const { free, mine } = areaCounts(area, hall.states, hall.choice.mine, hall.choice.leaving);
    const left = free > 0 ? t("area.free", { count: free }) : t("area.full");
    return facts("free", mine > 0 ? `${left}, ${t("area.mine", { count: mine })}` : left, free + mine > 0);
  };
}

/** What a screen reader says of the place under the map's focus ring. */
export function usePlaceSpeech(hall: Hall): (place: number) => string {
  const { t } = useTranslation("picker");
  const placeFacts = usePlaceFacts(hall);
  return (place) => {
    const { name, status, price, remarks, section } = placeFacts(place);
    return [name, status || t("seat.free"), price, ...remarks, section].filter(Boolean).join(". ");
  };
}

/** What the card beside a seat says. */
export function SeatDetails(props: { hall: Hall; place: number; onSeatInfo: (seat: number) => void }) {
  const { hall, place, onSeatInfo } = props;
  const { t } = useTranslation("picker");
  const { section, name, band, bandName, price, remarks, state, status } = usePlaceFacts(hall)(place);
  return (
    <div className={styles.details}>
      <p className={styles.section}>{section}</p>
      <p className={styles.name}>{name}</p>
      {price && (
        <p className={styles.price}>
          <BandSwatch band={band} count={hall.plan.bands.length} />
          {bandName} <b>{price}</b>
        </p>
      )}
      {remarks.map((remark) => (
        <p key={remark} className={styles.remark}>
          {remark}
        </p>
      ))}
      {status && (
        <p className={styles.state} data-state={state}>
          {status}
        </p>
      )}
      {price && place < hall.plan.seats.length && (
        <>
          <Button look="quiet" className={styles.more} onClick={() => onSeatInfo(place)}>
            <Icon name="eye" />
            {t("seat.view")}
          </Button>
          <p className={styles.tip}>{t("seat.tip")}</p>
        </>
      )}
    </div>
  );
}
