import { type ComponentProps, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { PaintLegend } from "@/features/staff/map/PaintLegend";
import { type Ink, SeatPaint, seriesInk } from "@/features/staff/map/paint";
import { StaffMap } from "@/features/staff/map/StaffMap";
import { areaOf, placeCount } from "@/seatmap/areas";
import { SelectField } from "@/ui/Field";
import { SEAT_TYPES, type SeatType } from "./edits";
import styles from "./Halls.module.css";

const COLOURINGS = ["band", "type", "floor"] as const;
type Colouring = (typeof COLOURINGS)[number];

const TYPE_INKS: Record<SeatType, Omit<Ink, "label">> = {
  standard: { colour: "--rule-strong", shape: "disc" },
  wheelchair: { colour: "--focus", shape: "square", mark: "wheelchair" },
  companion: { colour: "--green", shape: "square", mark: "companion" },
  restrictedView: { colour: "--amber", shape: "half" },
  information: { colour: "--ink", shape: "diamond" },
  unavailable: { colour: "--red", shape: "cross" },
};

/** A plan on the staff's map, coloured by one of its own facts. */
export function PlanMap(props: Omit<ComponentProps<typeof StaffMap>, "paint">) {
  const { plan } = props;
  const { t } = useTranslation("staff-halls");
  const [colouring, setColouring] = useState<Colouring>("band");

  const paint = useMemo(() => {
    const typeInk = (type: SeatType): Ink => ({ ...TYPE_INKS[type], label: t(`types.${type}`) });
    const floors = [...new Set(plan.sections.map(({ floor }) => floor))].sort((a, b) => a - b);
    const series = (labels: string[]) => labels.map((label, i) => seriesInk(i, labels.length, label));
    const ways: Record<Colouring, [Ink[], (place: number) => number]> = {
      band: [
        [...series(plan.bands), typeInk("unavailable")],
        (place) => (plan.seats[place]?.type === "unavailable" ? plan.bands.length : bandOf(plan, place)),
      ],
      type: [SEAT_TYPES.map(typeInk), (place) => SEAT_TYPES.indexOf(plan.seats[place]?.type ?? "standard")],
      floor: [
        series(floors.map((floor) => t("onFloor", { floor }))),
        (place) => floors.indexOf(floorOf(plan, place)),
      ],
    };
    const [palette, inkOf] = ways[colouring];
    const made = new SeatPaint(placeCount(plan), palette);
    made.fill(inkOf);
    return made;
  }, [plan, colouring, t]);

  return (
    <div className={styles.planMap}>
      <div className={styles.map}>
        <StaffMap {...props} paint={paint} />
      </div>
      <div className={styles.key}>
        <SelectField
          bare
          label={t("colouring.label")}
          value={colouring}
          onChange={({ target }) => setColouring(target.value as Colouring)}
        >
          {COLOURINGS.map((way) => (
            <option key={way} value={way}>
              {t(`colouring.${way}`)}
            </option>
          ))}
        </SelectField>
        <PaintLegend paint={paint} inUse />
      </div>
    </div>
  );
}

const bandOf = (plan: Plan, place: number) => (plan.seats[place] ?? areaOf(plan, place))?.band ?? 0;

function floorOf(plan: Plan, place: number): number {
  const holder = plan.rows[plan.seats[place]?.row ?? -1] ?? areaOf(plan, place);
  return plan.sections[holder?.section ?? -1]?.floor ?? 0;
}
