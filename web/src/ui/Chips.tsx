import type { ComponentProps, ReactNode } from "react";
import styles from "./Chips.module.css";

/** A named group of short choices. */
export function Chips({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.chips}>
      <legend>{legend}</legend>
      <div>{children}</div>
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
