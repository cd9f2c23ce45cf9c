import { type ComponentProps, useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { parseAmount, typedAmount } from "@/lib/amounts";
import { instantOf, wallClock } from "@/lib/wallClock";
import { FieldError, TextField } from "@/ui/Field";
import field from "@/ui/Field.module.css";
import styles from "./Inputs.module.css";

export function TextArea({
  label,
  error,
  ...area
}: ComponentProps<"textarea"> & { label: string; error?: string }) {
  const id = useId();
  return (
    <div className={field.field}>
      <label className={field.label} htmlFor={id}>
        {label}
      </label>
      <textarea
        id={id}
        rows={4}
        className={field.control}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}error` : undefined}
        {...area}
      />
      <FieldError id={`${id}error`} message={error} />
    </div>
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Check({ label, hint, ...input }: ComponentProps<"input"> & { label: string; hint?: string }) {
  const id = useId();
  return (
    <div className={styles.check}>
      <input id={id} type="checkbox" aria-describedby={hint ? `${id}hint` : undefined} {...input} />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

interface Valued<T> extends Omit<ComponentProps<"input">, "value" | "onChange" | "ref"> {
  label: string;
  error?: string;
  /** Undefined while the field is empty or unreadable. An unreadable field keeps its form from being sent. */
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

interface Reading<T> {
  read: (text: string) => T | undefined;
  write: (value: T) => string;
  unreadable: string;
}

/** Keeps what was typed for as long as it means the value. */
export function ReadField<T>({
  value,
  onChange,
  read,
  write,
  unreadable,
  error,
  ...input
}: Valued<T> & Reading<T>) {
  const ref = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [focused, setFocused] = useState(false);
  const text = read(typed) === value ? typed : value === undefined ? "" : write(value);
  const fault = text.trim() !== "" && read(text) === undefined ? unreadable : "";
  useEffect(() => ref.current?.setCustomValidity(fault), [fault]);
  return (
    <TextField
      {...input}
      ref={ref}
      value={text}
      error={(!focused && fault) || error}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
}

/** Its value is whole öre. */
export function MoneyField(props: Valued<number>) {
  const { t, i18n } = useTranslation("staff");
  return (
    <ReadField
      inputMode="decimal"
      autoComplete="off"
      {...props}
      read={parseAmount}
      write={(amount) => typedAmount(amount, i18n.language)}
      unreadable={t("common.badAmount")}
    />
  );
}

/** Its value is an instant, typed and shown in the venue's zone. */
export function TimeField(props: Valued<string>) {
  const { t } = useTranslation("staff");
  const { timeZone } = useVenue();
  return (
    <ReadField
      type="datetime-local"
      {...props}
      read={(shown) => instantOf(shown, timeZone)}
      write={(instant) => wallClock(instant, timeZone)}
      unreadable={t("common.badTime")}
    />
  );
}
