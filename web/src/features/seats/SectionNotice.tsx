import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { sectionsOf } from "@/seatmap/views";
import { Notice } from "@/ui/Notice";
import styles from "./SeatsPage.module.css";
import { readFilter } from "./seatFilter";
import { placesBySection, shortageOf, tally } from "./tally";
import { type Hall, useEveryChange } from "./useHall";

/** Says why nothing can be chosen in the part of the hall that is shown. */
export function SectionNotice({ hall, view }: { hall: Hall; view: string }) {
  const { t } = useTranslation("picker");
  const { plan } = hall;
  const places = useMemo(() => {
    const shown = sectionsOf(plan, view);
    return placesBySection(plan, readFilter(plan, {})).flatMap((all, section) =>
      shown?.has(section) ? all : [],
    );
  }, [plan, view]);
  useEveryChange(hall);
  const shortage = hall.states.loaded && shortageOf(tally(hall, places));
  if (!shortage) return null;
  return (
    <div className={styles.refusal}>
      <Notice>{t(`sections.${shortage}`)}</Notice>
    </div>
  );
}
