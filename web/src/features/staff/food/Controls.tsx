import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { staffPerformancesQuery } from "@/api/staff/performances";
import { vatClassesQuery } from "@/api/staff/prices";
import { useFormats } from "@/api/venue";
import styles from "@/features/staff/events/Events.module.css";
import { RowButtons } from "@/features/staff/events/Rows";
import { Check, ReadField } from "@/features/staff/kit/Inputs";
import { Hint } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import type { Texts } from "@/features/staff/kit/TextsField";
import { FieldError, SelectField } from "@/ui/Field";
import field from "@/ui/Field.module.css";

/** Gives a text in the reader's language, or else in another. */
export function useLabel(): (texts: Texts) => string {
  const { i18n } = useTranslation();
  return (texts) => texts[i18n.language] || texts[""] || Object.values(texts).find(Boolean) || "";
}

interface Bound<T> {
  label: string;
  value: T;
  error?: string | undefined;
  onChange: (value: T) => void;
}

export function WholeField(props: Bound<number | undefined>) {
  const { t } = useTranslation("staff-settings");
  const read = (typed: string) => {
    const bare = typed.replace(/\s/g, "");
    return /^\d{1,9}$/.test(bare) ? Number(bare) : undefined;
  };
  return (
    <ReadField
      required
      inputMode="numeric"
      {...props}
      read={read}
      write={String}
      unreadable={t("notWhole")}
    />
  );
}

export function VatField({ value, error, onChange }: Omit<Bound<string>, "label">) {
  const { t } = useTranslation(["staff-food", "staff"]);
  const id = useId();
  const { data: classes } = useSuspenseQuery(vatClassesQuery);
  return (
    <div>
      <SelectField label={t("vatClass")} value={value} onChange={({ target }) => onChange(target.value)}>
        {!classes.some(({ name }) => name === value) && (
          <option value={value}>{t("staff:common.choose")}</option>
        )}
        {classes.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <FieldError id={id} message={error} />
    </div>
  );
}

function Group(props: { label: string; hint?: string; error: string | undefined; children: ReactNode }) {
  const id = useId();
  return (
    <fieldset className={styles.choices}>
      <legend className={field.label}>{props.label}</legend>
      {props.hint && <Hint>{props.hint}</Hint>}
      {props.children}
      <FieldError id={id} message={props.error} />
    </fieldset>
  );
}

interface SomeProps extends Bound<string[]> {
  hint?: string;
  choices: { id: string; name: string; hint?: string }[];
}

export function SomeOf({ label, hint, value, error, onChange, choices }: SomeProps) {
  return (
    <Group label={label} hint={hint} error={error}>
      {choices.map(({ id, name, hint }) => (
        <Check
          key={id}
          label={name}
          hint={hint}
          checked={value.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...value, id] : value.filter((other) => other !== id))
          }
        />
      ))}
    </Group>
  );
}

/** The performances that an offer is narrowed to. */
export function OnlyAt({ value, error, onChange }: Omit<Bound<string[]>, "label">) {
  const { t } = useTranslation("staff-food");
  return (
    <Group label={t("onlyAt.title")} hint={t(value.length > 0 ? "onlyAt.some" : "onlyAt.all")} error={error}>
      {value.map((id, index) => (
        <Chosen key={id} ids={value} index={index} onChange={onChange} />
      ))}
      <PerformancePicker
        value={undefined}
        none={t("onlyAt.add")}
        onChange={(id) => id && !value.includes(id) && onChange([...value, id])}
      />
    </Group>
  );
}

function Chosen({
  ids,
  index,
  onChange,
}: {
  ids: string[];
  index: number;
  onChange: (ids: string[]) => void;
}) {
  const { t } = useTranslation("staff-food");
  const formats = useFormats();
  const { data } = useQuery(staffPerformancesQuery({ id: ids[index], drafts: true }));
  const found = data?.items[0];
  const name = found
    ? `${formats.shortDate(found.startsAt)} ${formats.time(found.startsAt)} · ${found.title} · ${found.hall}`
    : data
      ? t("onlyAt.deleted")
      : "…";
  return (
    <div className={styles.row} style={{ alignItems: "center" }}>
      <p>{name}</p>
      <RowButtons name={name} rows={ids} index={index} onChange={onChange} />
    </div>
  );
}
