import { useId } from "react";
import styles from "./Live.module.css";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  nameOf: (value: Value) => string;
}

/** A few choices side by side, of which one is on. */
export function Switch<Value extends string>({ label, options, value, onChange, nameOf }: Props<Value>) {
  const name = useId();
  return (
    <div className={styles.switch} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
