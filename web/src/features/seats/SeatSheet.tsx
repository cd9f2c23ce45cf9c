import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { Button } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";
import styles from "./SeatSheet.module.css";
import { SeatView } from "./SeatView";
import { useSeatWords } from "./seatWords";
import { sightline } from "./sightline";
import { type Hall, useEveryChange } from "./useHall";

/** All about one seat: the view from it, where it is in words, and its prices. */
export function SeatSheet({ hall, seat, onDismiss }: { hall: Hall; seat: number; onDismiss: () => void }) {
  const { t } = useTranslation(["picker", "shop", "map"]);
  const { money } = useFormats();
  const { plan, performance } = hall;
  const words = useSeatWords(plan)(seat);
  const { rowsInFront, position, view, metres, floor } = useMemo(() => sightline(plan, seat), [plan, seat]);
  useEveryChange(hall);
  const state = hall.stateOf(seat);
  const { type, stepFree, previous, next, row = -1 } = plan.seats[seat] ?? {};
  const section = plan.sections[plan.rows[row]?.section ?? -1]?.name;
  const photo = Object.entries(performance.photos).find(([name]) => name === section)?.[1];
  const hasStepFree = useMemo(() => plan.seats.some((other) => other.stepFree), [plan]);

  const facts = [
    rowsInFront > 0 ? t("seat.rowsInFront", { count: rowsInFront }) : t("seat.frontRow"),
    position && t(`seat.position.${position}`),
    (previous === -1 || next === -1) && t("needs.aisle"),
    t(type === "restrictedView" ? "seat.stage.restricted" : `seat.stage.${view}`),
    plan.stage && t("seat.metres", { count: metres }),
    floor === 0
      ? t("seat.stageLevel")
      : t(floor > 0 ? "seat.above" : "seat.below", { count: Math.abs(floor) }),
    // A plan that marks no step-free seat says nothing about steps.
    hasStepFree && t(stepFree ? "shop:seats.stepFree" : "seat.steps"),
    (type === "wheelchair" || type === "companion") && t(`seat.${type}`),
    words.note,
  ];

  function act() {
    hall.toggle(seat);
    onDismiss();
  }

  return (
    <Sheet
      title={words.name}
      onDismiss={onDismiss}
      actions={
        state === "free" || state === "mine" ? (
          <Button look={state === "free" ? "main" : "plain"} onClick={act}>
            {t(state === "free" ? "seat.choose" : "seat.release")}
          </Button>
        ) : (
          <p role="status">{t(`map:state.${state}`)}</p>
        )
      }
    >
      <SeatView plan={plan} seat={seat} photo={photo} />
      <div className={styles.columns}>
        <section>
          <h3>{words.section}</h3>
          <ul>{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
        </section>
        <section>
          <h3>
            <BandSwatch band={words.band} count={plan.bands.length} />
            {t("shop:ticket.band", { band: words.bandName })}
          </h3>
          <ul>
            {performance.bands[words.band]?.prices.map(({ priceTypeId, name, amount }) => (
              <li key={priceTypeId}>
                {name} <b>{money(amount)}</b>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </Sheet>
  );
}
