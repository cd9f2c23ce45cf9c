import styles from "./Figures.module.css";

/** Decoration: the numbers stand beside it. */
export function FillBar({ sold, held, free }: { sold: number; held: number; free: number }) {
  const all = sold + held + free || 1;
  return (
    <span className={styles.bar} aria-hidden="true">
      <span style={{ width: `${(100 * sold) / all}%` }} />
      <span style={{ width: `${(100 * held) / all}%` }} />
    </span>
  );
}
