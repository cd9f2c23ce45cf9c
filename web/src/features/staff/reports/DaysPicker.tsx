import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Fields } from "@/features/staff/kit/Layout";
import { SelectField, TextField } from "@/ui/Field";
import type { Range, rangesAround } from "./ranges";

type Ranges = ReturnType<typeof rangesAround>;

interface Props {
  range: Range;
  ranges: Ranges;
  onChange: (change: Partial<Range>) => void;
}

export function DaysPicker({ range, ranges, onChange }: Props) {
  const { t } = useTranslation("staff-door");
  const names = Object.keys(ranges) as (keyof Ranges)[];
  const named = names.find((name) => ranges[name].from === range.from && ranges[name].to === range.to);
  return (
    <Fields>
      <SelectField
        label={t("reports.range")}
        value={named ?? ""}
        onChange={({ target }) => onChange(ranges[target.value as keyof Ranges])}
      >
        {!named && <option value="">{t("reports.ranges.own")}</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {t(`reports.ranges.${name}`)}
          </option>
        ))}
      </SelectField>
      <DayField label={t("reports.from")} day={range.from} onChange={(from) => onChange({ from })} />
      <DayField label={t("reports.to")} day={range.to} onChange={(to) => onChange({ to })} />
    </Fields>
  );
}

/** It keeps a half-typed day, such as one in the year 0020, to itself. */
function DayField({ label, day, onChange }: { label: string; day: string; onChange: (day: string) => void }) {
  const [typed, setTyped] = useState(day);
  useEffect(() => setTyped(day), [day]);
  return (
    <TextField
      type="date"
      label={label}
      required
      min="2000-01-01"
      max="2999-12-31"
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.value);
      }}
      onBlur={({ target }) => target.validity.valid || setTyped(day)}
    />
  );
}
