import { useTranslation } from "react-i18next";
import type { Payout } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import styles from "./Returns.module.css";

export type Sum = [name: string, amount: number, total?: boolean];

/** Amounts in a column, as on a receipt. */
export function Sums({ rows }: { rows: (Sum | false)[] }) {
  const { money } = useFormats();
  return (
    <dl className={styles.sums}>
      {rows.map(
        (row) =>
          row && (
            <div key={row[0]} data-total={row[2] || undefined}>
              <dt>{row[0]}</dt>
              <dd>{money(row[1])}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Words where money goes: as something to do before a return is made, and as a fact after. */
export function usePayoutSums(tense: "toDo" | "did"): (payouts: Payout[]) => Sum[] {
  const { t } = useTranslation("staff-returns");
  return (payouts) =>
    payouts.map(({ way, amount, state }) => [state ? t(`refund.${state}`) : t(`${tense}.${way}`), amount]);
}
