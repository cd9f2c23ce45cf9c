import type { ReactNode } from "react";
import type { Address } from "@/api/account";
import styles from "./Counter.module.css";

export const addressText = (a: Partial<Address>): string =>
  [a.line1, a.line2, a.line3, `${a.postalCode} ${a.city}`, a.county, a.state, a.country]
    .filter(Boolean)
    .join(", ");

/** Names with values that may be long, one below another. Those without a value are left out. */
export function Particulars({ items }: { items: [name: string, value: ReactNode][] }) {
  return (
    <dl className={styles.particulars}>
      {items.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
