import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import type { Edit } from "@/api/staff/halls";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { numbered, SEAT_TYPES, type SeatType } from "./edits";
import styles from "./Halls.module.css";

interface Props {
  plan: Plan;
  seats: ReadonlySet<number>;
  /** An index into the plan's areas, in place of seats. */
  area?: number;
  busy: boolean;
  onEdit: (edit: Edit) => void;
}

type Fact = "section" | "row" | "seat" | "band" | "type" | "note" | "floor" | "step-free" | "capacity";
type Facts = Partial<Record<Fact, string>>;

/** The facts on which all that is chosen agrees. */
function sharedFacts({ plan, seats, area }: Props): Facts {
  const inSection = (index = -1) => ({
    section: plan.sections[index]?.name,
    floor: `${plan.sections[index]?.floor}`,
  });
  const one = plan.areas?.[area ?? -1];
  if (one) {
    return {
      ...inSection(one.section),
      band: plan.bands[one.band],
      capacity: `${one.capacity}`,
      "step-free": `${!!one.stepFree}`,
    };
  }
  const all = [...seats].flatMap((index): Facts[] => {
    const seat = plan.seats[index];
    if (!seat) return [];
    const row = plan.rows[seat.row];
    const { label, type = "standard", note = "", stepFree = false } = seat;
    return [
      {
        ...inSection(row?.section),
        row: row?.label,
        seat: label,
        band: plan.bands[seat.band],
        type,
        note,
        "step-free": `${stepFree}`,
      },
    ];
  });
  return Object.fromEntries(
    Object.entries(all[0] ?? {}).filter(([fact, value]) =>
      all.every((other) => other[fact as Fact] === value),
    ),
  );
}

/** Corrects the chosen seats, or one area. Only what is changed here is sent, so facts that differ stay as they are. */
export function SelectionForm(props: Props) {
  const { plan, seats, area, busy, onEdit } = props;
  const { t } = useTranslation("staff-halls");
  const id = useId();
  const [shared] = useState(() => sharedFacts(props));
  const [typed, setTyped] = useState<Facts>({});
  const [numbering, setNumbering] = useState({ first: "", step: "1", backwards: false });
  const changed = (fact: Fact) => (typed[fact] === (shared[fact] ?? "") ? undefined : typed[fact]);
  const untouched =
    numbering.first === "" && Object.keys(typed).every((fact) => changed(fact as Fact) === undefined);
  const bind = (fact: Fact) => ({
    label: t(`fields.${fact}`),
    value: typed[fact] ?? shared[fact] ?? "",
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...typed, [fact]: target.value }),
  });
  const text = (fact: Fact) => ({
    ...bind(fact),
    placeholder: fact in shared ? undefined : t("selection.mixed"),
    autoComplete: "off",
  });
  const mixed = (fact: Fact) => !(fact in shared) && <option value="">{t("selection.mixed")}</option>;

  function edit(): Edit {
    const number = (fact: Fact) => (changed(fact) ? Number(changed(fact)) : undefined);
    const label = changed("seat");
    const which: Edit =
      area !== undefined
        ? { areas: [area] }
        : numbering.first !== ""
          ? numbered(plan, seats, {
              ...numbering,
              first: Number(numbering.first),
              step: Number(numbering.step),
            })
          : { seats: [...seats], labels: label === undefined ? undefined : [label] };
    return {
      ...which,
      section: changed("section"),
      row: changed("row"),
      band: changed("band"),
      type: changed("type") as SeatType | undefined,
      note: changed("note"),
      stepFree: changed("step-free") ? changed("step-free") === "true" : undefined,
      floor: number("floor"),
      capacity: number("capacity"),
    };
  }

  return (
    <form
      className={styles.pairs}
      onSubmit={(event) => {
        event.preventDefault();
        if (!untouched) onEdit(edit());
      }}
    >
      <TextField {...text("section")} maxLength={100} list={`${id}sections`} />
      <TextField {...text("floor")} type="number" min={-100} max={100} />
      {area === undefined ? (
        <TextField {...text("row")} maxLength={100} />
      ) : (
        <TextField {...text("capacity")} type="number" min={1} required />
      )}
      {area === undefined && seats.size === 1 && <TextField {...text("seat")} maxLength={100} />}
      {area === undefined && seats.size > 1 && (
        <TextField
          label={t("selection.numberFrom")}
          type="number"
          min={0}
          max={1_000_000}
          value={numbering.first}
          onChange={({ target }) => setNumbering({ ...numbering, first: target.value })}
        />
      )}
      {numbering.first !== "" && (
        <div className={styles.wide}>
          <Hint>{t("selection.numberHint")}</Hint>
          <Check
            label={t("selection.everyOther")}
            checked={numbering.step === "2"}
            onChange={({ target }) => setNumbering({ ...numbering, step: target.checked ? "2" : "1" })}
          />
          <Check
            label={t("selection.backwards")}
            checked={numbering.backwards}
            onChange={({ target }) => setNumbering({ ...numbering, backwards: target.checked })}
          />
        </div>
      )}
      <TextField {...text("band")} maxLength={100} list={`${id}bands`} />
      <SelectField {...bind("step-free")}>
        {mixed("step-free")}
        <option value="false">{t("selection.no")}</option>
        <option value="true">{t("selection.yes")}</option>
      </SelectField>
      {area === undefined && (
        <>
          <SelectField {...bind("type")} className={styles.wide}>
            {mixed("type")}
            {SEAT_TYPES.map((type) => (
              <option key={type} value={type}>
                {t(`types.${type}`)}
              </option>
            ))}
          </SelectField>
          <div className={styles.wide}>
            <TextField {...text("note")} maxLength={500} />
          </div>
        </>
      )}
      <Suggestions id={`${id}sections`} values={plan.sections.map(({ name }) => name)} />
      <Suggestions id={`${id}bands`} values={plan.bands} />
      <div className={styles.wide}>
        {area === undefined && changed("floor") && <Hint>{t("selection.floorHint")}</Hint>}
        <Actions>
          <Button type="submit" busy={busy || untouched}>
            {t("selection.apply")}
          </Button>
        </Actions>
      </div>
    </form>
  );
}

const Suggestions = ({ id, values }: { id: string; values: string[] }) => (
  <datalist id={id}>
    {values.map((value) => (
      <option key={value} value={value} />
    ))}
  </datalist>
);
