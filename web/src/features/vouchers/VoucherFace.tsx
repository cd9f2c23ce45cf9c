import type { ReactNode } from "react";
import { useFormats } from "@/api/venue";
import styles from "./Vouchers.module.css";

interface Props {
  title: string;
  amount: number | undefined;
  children?: ReactNode;
}

/** A voucher much as it is printed. */
export function VoucherFace({ title, amount, children }: Props) {
  const { money } = useFormats();
  return (
    <div className={styles.face} data-testid="voucher">
      <p className={styles.title}>{title}</p>
      <p className={styles.amount}>{amount === undefined ? "…" : money(amount)}</p>
      {children}
    </div>
  );
}
