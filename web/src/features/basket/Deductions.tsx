import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import type { Deduction } from "@/api/vouchers";
import styles from "./Basket.module.css";

export interface Deducted {
  total: number;
  deductions?: Deduction[];
  /** An order's. */
  status?: string;
}

/** The rows of the totals that say what vouchers and credit pay, and what that leaves. */
export function Deductions({ bill: { total, deductions = [], status } }: { bill: Deducted }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const paid = deductions.reduce((sum, { amount }) => sum + amount, 0);
  const settled = status === "confirmed";
  if (paid === 0) return null;
  return (
    <>
      {deductions.map(
        ({ method, voucherId, ending, amount }) =>
          amount > 0 && (
            <div key={voucherId ?? method} data-testid={`${method}-deduction`}>
              <dt>{t(`deductions.${method}`, { ending })}</dt>
              <dd>{money(-amount)}</dd>
            </div>
          ),
      )}
      {!settled && (
        <div className={styles.vat}>
          <dt>{t("deductions.paid")}</dt>
          <dd data-testid="paid">{money(paid)}</dd>
        </div>
      )}
      {(!settled || paid < total) && (
        <div className={settled ? undefined : styles.total}>
          <dt>{t(settled ? "deductions.rest" : "deductions.leftToPay")}</dt>
          <dd data-testid="left-to-pay">{money(total - paid)}</dd>
        </div>
      )}
    </>
  );
}
