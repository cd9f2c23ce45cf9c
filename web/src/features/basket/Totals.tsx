import { useTranslation } from "react-i18next";
import type { Basket } from "@/api/basket";
import { useFormats } from "@/api/venue";
import { DiscountName } from "@/features/promotions/DiscountName";
import styles from "./Basket.module.css";
import { type Deducted, Deductions } from "./Deductions";

/** The sums of a basket or an order, exactly as the server gave them. */
export function Totals({
  bill,
}: {
  bill: Pick<Basket, "subtotal" | "discount" | "fees" | "total" | "vat"> & Deducted;
}) {
  const { t } = useTranslation();
  const { money, percent } = useFormats();
  const { discount = 0 } = bill;
  return (
    <dl className={styles.totals}>
      <div>
        <dt>{t("basket.subtotal")}</dt>
        <dd>{money(bill.subtotal + discount)}</dd>
      </div>
      {discount > 0 && (
        <div>
          <DiscountName bill={bill} />
          <dd data-testid="discount">{money(-discount)}</dd>
        </div>
      )}
      {bill.fees.map((fee) => (
        <div key={`${fee.code} ${fee.total / fee.quantity}`}>
          <dt>
            {t(`basket.fees.${fee.code}`, { count: fee.quantity, each: money(fee.total / fee.quantity) })}
          </dt>
          <dd>{money(fee.total)}</dd>
        </div>
      ))}
      <div className={styles.total}>
        <dt>{t("basket.total")}</dt>
        <dd data-testid="total">{money(bill.total)}</dd>
      </div>
      {bill.vat
        .filter(({ vatRate }) => vatRate > 0)
        .map(({ vatRate, vat }) => (
          <div key={vatRate} className={styles.vat}>
            <dt>{t("basket.vat", { rate: percent(vatRate) })}</dt>
            <dd>{money(vat)}</dd>
          </div>
        ))}
      <Deductions bill={bill} />
    </dl>
  );
}
