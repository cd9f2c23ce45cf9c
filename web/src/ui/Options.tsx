import type { ComponentProps, ReactNode } from "react";
import styles from "./Options.module.css";

/** Choices that each need a line or two. */
export function Options({ legend, bare, children }: { legend: string; bare?: boolean; children: ReactNode }) {
  return (
    <fieldset className={styles.options}>
      <legend className={bare ? "visually-hidden" : undefined}>{legend}</legend>
      {children}
    </fieldset>
  );
}

interface Props extends ComponentProps<"input"> {
  /** At the end of the line: a price, say. */
  aside?: string;
}

export function Option({ children, aside, ...input }: Props) {
  return (
    <label className={styles.option}>
      <input type="radio" {...input} />
      <span className={styles.words}>{children}</span> {aside && <span>{aside}</span>}
    </label>
  );
}
