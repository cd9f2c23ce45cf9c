import { useTranslation } from "react-i18next";
import type { BallotTerms } from "@/api/staff/ballots";
import { RowButtons, withRow } from "@/features/staff/events/Rows";
import { DateAdder } from "@/features/staff/kit/DateAdder";
import { DateName } from "@/features/staff/kit/DateName";
import { Check, TimeField } from "@/features/staff/kit/Inputs";
import { Fields, Hint, Panel, Split } from "@/features/staff/kit/Layout";
import type { Refusals } from "@/features/staff/kit/useRefusals";
import { TextField } from "@/ui/Field";
import own from "./Ballots.module.css";

interface Props {
  value: BallotTerms;
  onChange: (value: BallotTerms) => void;
  refusal: Refusals;
}

export function BallotFields({ value, onChange, refusal }: Props) {
  const { t } = useTranslation("staff-special");
  const { dates } = value;
  const set = (change: Partial<BallotTerms>) => onChange({ ...value, ...change });
  const time = (name: "opensAt" | "closesAt") => (
    <TimeField
      required
      label={t(`ballot.${name}`)}
      error={refusal(name)}
      value={value[name] || undefined}
      onChange={(instant) => set({ [name]: instant ?? "" })}
    />
  );
  const whole = (name: "mostTickets" | "payHours", max: number) => (
    <TextField
      required
      type="number"
      min={1}
      max={max}
      label={t(`ballot.${name}`)}
      error={refusal(name)}
      value={value[name] || ""}
      onChange={({ target }) => set({ [name]: Number(target.value) })}
    />
  );

  return (
    <Split>
      <Panel title={t("dates")}>
        <Hint>{t("ballot.datesHint")}</Hint>
        {dates.map((date, index) => {
          const change = (changed: Partial<typeof date>) =>
            set({ dates: withRow(dates, index, { ...date, ...changed }) });
          return (
            <fieldset key={date.performanceId} className={own.date}>
              <legend>
                <DateName id={date.performanceId} />
              </legend>
              <div className={own.row}>
                <TextField
                  type="number"
                  min={1}
                  max={1_000_000}
                  label={t("ballot.places")}
                  placeholder={t("ballot.allFree")}
                  value={date.places ?? ""}
                  onChange={({ target }) => change({ places: Number(target.value) || undefined })}
                />
                <Check
                  label={t("ballot.dressRehearsal")}
                  checked={date.dressRehearsal ?? false}
                  onChange={({ target }) => change({ dressRehearsal: target.checked || undefined })}
                />
                <RowButtons
                  name={t("date", { number: index + 1 })}
                  rows={dates}
                  index={index}
                  onChange={(rows) => set({ dates: rows })}
                />
              </div>
            </fieldset>
          );
        })}
        <DateAdder
          listed={dates.map(({ performanceId }) => performanceId)}
          error={refusal("dates")}
          onAdd={(performanceId) => set({ dates: [...dates, { performanceId }] })}
        />
      </Panel>
      <Panel title={t("ballot.terms")}>
        <Fields>
          {time("opensAt")}
          {time("closesAt")}
        </Fields>
        <Fields>
          {whole("mostTickets", 50)}
          {whole("payHours", 8760)}
        </Fields>
        <Hint>{t("ballot.termsHint")}</Hint>
      </Panel>
    </Split>
  );
}
