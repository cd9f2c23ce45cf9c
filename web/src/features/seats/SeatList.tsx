import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Area } from "@/api/plan";
import { compareLabels } from "@/lib/labels";
import { planText } from "@/seatmap/planText";
import { sectionsOf } from "@/seatmap/views";
import { Icon } from "@/ui/Icon";
import { Message } from "@/ui/Page";
import { ListedSeats } from "./ListedSeats";
import styles from "./SeatList.module.css";
import type { SeatFilter } from "./seatFilter";
import { placesBySection, tally, useTallyText } from "./tally";
import { type Hall, useEveryChange } from "./useHall";

interface Props {
  hall: Hall;
  filter: SeatFilter;
  view: string | undefined;
  onSeatInfo: (seat: number) => void;
  onArea: (area: Area) => void;
}

/** The hall as sections, rows and seats. Nothing leaves the list when it is taken, so the focus stays put. */
export function SeatList({ hall, filter, view, onSeatInfo, onArea }: Props) {
  const { t, i18n } = useTranslation("picker");
  const { plan } = hall;
  const tallyText = useTallyText();
  const sections = useMemo(() => {
    const shown = sectionsOf(plan, view);
    return placesBySection(plan, filter)
      .map((places, index) => ({ index, places, area: plan.areas?.find(({ section }) => section === index) }))
      .filter(({ index, places }) => places.length > 0 && (shown?.has(index) ?? true));
  }, [plan, filter, view]);
  useEveryChange(hall);

  const summary = (name: string, places: number[]) => (
    <>
      <b>{name}</b> <span>{hall.states.loaded && tallyText(tally(hall, places))}</span>
    </>
  );

  function rowsOf(places: number[]) {
    const rows = new Map<number, number[]>();
    for (const seat of places) {
      const row = plan.seats[seat]?.row ?? -1;
      rows.set(row, [...(rows.get(row) ?? []), seat]);
    }
    const label = (seat: number) => plan.seats[seat]?.label ?? "";
    return [...rows].map(([row, seats]) => {
      const name = plan.rows[row]?.label;
      const listed = () => (
        <ListedSeats
          hall={hall}
          seats={seats.sort((a, b) => compareLabels(label(a), label(b)))}
          onSeatInfo={onSeatInfo}
        />
      );
      if (!name) return <div key={row}>{listed()}</div>;
      return <Fold key={row} summary={summary(t("list.row", { row: name }), seats)} content={listed} />;
    });
  }

  return (
    <section className={styles.list} aria-label={t("list.title")} data-testid="seat-list">
      {sections.length === 0 && (
        <Message level={2} title={t("list.empty")}>
          {t("list.emptyText")}
        </Message>
      )}
      {sections.map(({ index, places, area }) => {
        const name = planText(plan, i18n.language, plan.sections[index]?.name ?? "");
        return area ? (
          <button key={index} type="button" className={styles.area} onClick={() => onArea(area)}>
            <Icon name="plus" />
            {summary(name, places)}
          </button>
        ) : (
          <Fold
            key={`${index} ${sections.length === 1}`}
            open={sections.length === 1}
            summary={summary(name, places)}
            content={() => rowsOf(places)}
          />
        );
      })}
    </section>
  );
}

/** Its content is made only while it is open: a hall can have 60,000 seats. */
function Fold(props: { summary: ReactNode; content: () => ReactNode; open?: boolean }) {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details className={styles.fold} open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary
        onClick={(event) => {
          // The toggle event comes a task later, when a quick Tab has already passed the empty fold.
          event.preventDefault();
          setOpen(!open);
        }}
      >
        <Icon name={open ? "up" : "down"} />
        {props.summary}
      </summary>
      {open && props.content()}
    </details>
  );
}
