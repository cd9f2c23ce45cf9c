import type { ComponentProps, ReactNode } from "react";
import styles from "./Chips.module.css";

/** A named group of short choices, in even columns or, if `wordy`, each as wide as its words. */
export function Chips({ legend, wordy, children }: { legend: string; wordy?: boolean; children: ReactNode }) {
  return (
    <fieldset className={styles.chips}>
      <legend>{legend}</legend>
      <div data-wordy={wordy}>{children}</div>
    </fieldset>
  );
}

export function Chip({ children, ...input }: ComponentProps<"input"> & { type: "checkbox" | "radio" }) {
  return (
    <label className={styles.chip}>
      <input {...input} />
      {children}
    </label>
  );
}
