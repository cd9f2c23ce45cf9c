import { type ComponentProps, useId } from "react";
import styles from "./Field.module.css";
import { Icon } from "./Icon";

export function FieldError({ id, message }: { id: string; message: string | undefined }) {
  if (!message) return null;
  return (
    <p id={id} className={styles.error} role="alert">
      <Icon name="warning" />
      {message}
    </p>
  );
}

export function TextField({
  label,
  error,
  ...input
}: ComponentProps<"input"> & { label: string; error?: string }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className={styles.control}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}error` : undefined}
        {...input}
      />
      <FieldError id={`${id}error`} message={error} />
    </div>
  );
}

interface SelectProps extends ComponentProps<"select"> {
  label: string;
  /** The choices say enough, so only screen readers get the label. */
  bare?: boolean;
}

export function SelectField({ label, bare, className = "", ...select }: SelectProps) {
  const id = useId();
  return (
    <div className={`${styles.field} ${className}`}>
      <label className={bare ? "visually-hidden" : styles.label} htmlFor={id}>
        {label}
      </label>
      <select id={id} className={styles.control} {...select} />
    </div>
  );
}
