import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { orderFiles } from "@/api/documents";
import { useErrorText } from "@/api/useErrorText";
import { boughtVouchersQuery } from "@/api/vouchers";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { VoucherFace } from "./VoucherFace";
import styles from "./Vouchers.module.css";

/** The gift vouchers that a confirmed order has bought. It fetches its own texts. */
export function BoughtVouchers({ orderToken }: { orderToken: string }) {
  const { t, ready } = useTranslation("vouchers");
  const { data: vouchers, error } = useQuery(boughtVouchersQuery(orderToken));
  const errorText = useErrorText();
  if (!vouchers || !ready) return error && <Notice>{errorText(error)}</Notice>;
  const kept = vouchers.filter(({ state }) => state !== "void");
  if (kept.length === 0) return null;
  return (
    <div className={styles.bought}>
      {kept.map(({ position, amount, code }) => (
        <VoucherFace key={position} title={t("voucher")} amount={amount}>
          {code ? (
            <>
              <p className={styles.printed}>{code}</p>
              <a
                href={`${orderFiles(orderToken)}/gift-vouchers/${position}`}
                download
                className={`${buttonClass("plain")} screen-only`}
              >
                {t("download")}
              </a>
            </>
          ) : (
            <p className={styles.hint}>{t("replaced")}</p>
          )}
        </VoucherFace>
      ))}
    </div>
  );
}
