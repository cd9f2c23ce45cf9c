import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { planText } from "@/seatmap/planText";
import { Sheet } from "@/ui/Sheet";
import styles from "./SectionsSheet.module.css";
import type { SeatFilter } from "./seatFilter";
import { addUp, placesBySection, type Tally, tally, useTallyText } from "./tally";
import { type Hall, useEveryChange } from "./useHall";

interface Props {
  hall: Hall;
  filter: SeatFilter;
  view: string | undefined;
  onChoose: (view: string | undefined) => void;
  onDismiss: () => void;
}

/** The hall by floor and section, with what is left in each. */
export function SectionsSheet({ hall, filter, view, onChoose, onDismiss }: Props) {
  const { t, i18n } = useTranslation("picker");
  const { plan } = hall;
  const tallyText = useTallyText();
  const places = useMemo(() => placesBySection(plan, filter), [plan, filter]);
  useEveryChange(hall);
  const sections = plan.sections.map((section, index) => ({
    ...section,
    ...tally(hall, places[index] ?? []),
  }));
  const floors = [...new Set(sections.map(({ floor }) => floor))].sort((a, b) => a - b);

  const entry = (name: string, to: string | undefined, sum: Tally, whole = false) => (
    <button
      type="button"
      className={styles.entry}
      data-whole={whole || undefined}
      aria-current={to === view || undefined}
      onClick={() => onChoose(to)}
    >
      <b>{name}</b> <span>{hall.states.loaded && tallyText(sum)}</span>
    </button>
  );

  return (
    <Sheet title={t("sections.title")} onDismiss={onDismiss}>
      {entry(t("sections.whole"), undefined, addUp(sections), true)}
      {floors.map((floor) => {
        const here = sections.filter((section) => section.floor === floor);
        const name = floor === 0 ? t("sections.stageLevel") : t("sections.floor", { floor });
        return (
          <ul key={floor}>
            {floors.length > 1 && <li>{entry(name, `floor-${floor}`, addUp(here), true)}</li>}
            {here.map((section) => (
              <li key={section.slug}>
                {entry(planText(plan, i18n.language, section.name), section.slug, section)}
              </li>
            ))}
          </ul>
        );
      })}
    </Sheet>
  );
}
