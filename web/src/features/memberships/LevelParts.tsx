import type { Level } from "@/api/memberships";
import styles from "./Memberships.module.css";
import { useWords } from "./useWords";

export function Price({ level }: { level: Level }) {
  const { money, term } = useWords();
  return (
    <p className={styles.price}>
      <b>{money(level.price)}</b> {term(level.months)}
    </p>
  );
}

export function Benefits({ benefits }: { benefits: string[] }) {
  if (benefits.length === 0) return null;
  return (
    <ul className={styles.benefits}>
      {[...new Set(benefits)].map((benefit) => (
        <li key={benefit}>{benefit}</li>
      ))}
    </ul>
  );
}
