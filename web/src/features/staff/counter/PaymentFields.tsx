import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Payment } from "@/api/staff/counter";
import { Check, MoneyField } from "@/features/staff/kit/Inputs";
import { Hint } from "@/features/staff/kit/Layout";
import { CounterVoucher, type Shown } from "@/features/staff/vouchers/CounterVoucher";
import { Chip, Chips } from "@/ui/Chips";
import { TextField } from "@/ui/Field";
import styles from "./Counter.module.css";
import { useWords } from "./words";

type Method = Exclude<Payment["method"], "credit">;

/** What the seller has said about a payment. */
export interface Tender {
  method: Method;
  withCredit: boolean;
  voucher?: Shown;
  received?: number;
  reference: string;
}

export const NO_TENDER: Tender = { method: "terminal", withCredit: false, reference: "" };
export const COUNTER_METHODS: Method[] = ["terminal", "cash", "invoice"];
export const TENDER_FIELDS = ["received", "reference"];

const takesMoney = ({ method }: Tender) => COUNTER_METHODS.includes(method);

/** A voucher goes first, then credit, and the method pays the rest. */
export function paymentOf(tender: Tender, total: number, balance: number): Payment {
  const { method, received, reference } = tender;
  if (!takesMoney(tender)) return { method };
  const voucher = Math.min(total, tender.voucher?.free ?? 0);
  const credit = tender.withCredit ? Math.min(total - voucher, balance) : 0;
  const first = { credit, ...(voucher > 0 && { voucher, voucherCode: tender.voucher?.code }) };
  if (total > 0 && voucher + credit === total) return { method: "credit", ...first };
  return method === "cash" ? { method, ...first, received } : { method, ...first, reference };
}

interface Props {
  methods: Method[];
  total: number;
  /** The customer's account credit. */
  balance: number;
  value: Tender;
  onChange: (tender: Tender) => void;
  errorAt: (field: string) => string | undefined;
}

export function PaymentFields({ methods, total, balance, value, onChange, errorAt }: Props) {
  const { t } = useTranslation("staff-counter");
  const { money } = useWords();
  const name = useId();
  const { method, credit = 0, voucher = 0, received } = paymentOf(value, total, balance);
  const due = total - voucher - credit;
  return (
    <>
      <Chips legend={t("payment.legend")}>
        {methods.map((each) => (
          <Chip
            key={each}
            type="radio"
            name={name}
            checked={each === value.method}
            onChange={() => onChange({ ...value, method: each })}
          >
            {t(`methods.${each}`)}
          </Chip>
        ))}
      </Chips>
      {takesMoney(value) && total > 0 && (
        <CounterVoucher
          total={total}
          value={value.voucher}
          onChange={(shown) => onChange({ ...value, voucher: shown })}
        />
      )}
      {balance > 0 && takesMoney(value) && (
        <Check
          label={t("payment.useCredit", { amount: money(balance) })}
          hint={
            credit > 0 ? t("payment.leftToPay", { credit: money(credit), amount: money(due) }) : undefined
          }
          checked={value.withCredit}
          onChange={({ target }) => onChange({ ...value, withCredit: target.checked })}
        />
      )}
      {method === "cash" && (
        <div className={styles.cash}>
          <MoneyField
            label={t("payment.received")}
            placeholder={money(due)}
            value={received}
            error={errorAt("received")}
            onChange={(amount) => onChange({ ...value, received: amount })}
          />
          <output>
            {received !== undefined && (
              <>
                {t(received < due ? "payment.short" : "payment.change")}{" "}
                <b>{money(Math.abs(received - due))}</b>
              </>
            )}
          </output>
        </div>
      )}
      {(method === "terminal" || method === "invoice") && (
        <>
          <TextField
            label={t(`payment.${method}Reference`)}
            value={value.reference}
            error={errorAt("reference")}
            onChange={({ target }) => onChange({ ...value, reference: target.value })}
          />
          {due > 0 && <Hint>{t(`payment.${method}Hint`, { amount: money(due) })}</Hint>}
        </>
      )}
    </>
  );
}
