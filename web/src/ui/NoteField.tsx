import { useId } from "react";
import { useTranslation } from "react-i18next";
import { countCharacters } from "@/lib/characters";
import { FieldError } from "./Field";
import styles from "./Field.module.css";

interface Props {
  label: string;
  value: string;
  most: number;
  error?: string;
  onChange: (value: string) => void;
}

/** A few lines of text, with a count of what is left. Too much is never cut off, only refused. */
export function NoteField({ label, value, most, error, onChange }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const left = most - countCharacters(value);
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <textarea
        id={id}
        className={styles.control}
        rows={2}
        value={value}
        aria-invalid={error || left < 0 ? true : undefined}
        aria-describedby={error ? `${id}error` : `${id}left`}
        onChange={({ target }) => onChange(target.value)}
      />
      <p id={`${id}left`} className={styles.counter}>
        {t(left < 0 ? "shell.charactersOver" : "shell.charactersLeft", { count: Math.abs(left) })}
      </p>
      <FieldError id={`${id}error`} message={error} />
    </div>
  );
}
