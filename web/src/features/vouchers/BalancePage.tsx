import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import { type VoucherBalance, voucherBalance } from "@/api/vouchers";
import { Button, buttonClass } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { CodeForm } from "./CodeForm";
import { waitingCode } from "./code";
import { VoucherFace } from "./VoucherFace";
import styles from "./Vouchers.module.css";

export const BalancePage = () => (
  <Page>
    <BalanceCheck />
  </Page>
);

/** Also a page of the account. */
export function BalanceCheck() {
  const { t } = useTranslation("vouchers");
  const checking = useMutation({ mutationFn: voucherBalance });
  return (
    <div className={styles.narrow}>
      <h1>{t("balance.title")}</h1>
      <p className={styles.lead}>{t("balance.lead")}</p>
      <CodeForm initial={waitingCode()} sending={checking}>
        <Button type="submit" look={checking.data ? "plain" : "main"} busy={checking.isPending}>
          {t("balance.show")}
        </Button>
      </CodeForm>
      <div className={styles.form} aria-live="polite">
        {checking.data && <Standing voucher={checking.data} code={checking.variables} />}
      </div>
    </div>
  );
}

function Standing({ voucher, code }: { voucher: VoucherBalance; code: string }) {
  const { t } = useTranslation("vouchers");
  const { money, dateRange } = useFormats();
  const changes = [
    ...voucher.changes.map((change) => ({
      ...change,
      what: t(change.amount < 0 ? "balance.spent" : "balance.back"),
    })),
    { at: voucher.issuedAt, amount: voucher.amount, what: t("balance.bought") },
  ];
  return (
    <>
      <VoucherFace title={t("named", { ending: voucher.ending })} amount={voucher.balance}>
        <p className={styles.hint}>{t("balance.of", { amount: money(voucher.amount) })}</p>
        {voucher.held > 0 && (
          <p className={styles.hint}>{t("balance.held", { amount: money(voucher.held) })}</p>
        )}
      </VoucherFace>
      <ul className={styles.changes}>
        {changes.map(({ at, amount, what }) => (
          <li key={`${at} ${amount}`}>
            <span>
              {what} <small>{dateRange(at, at)}</small>
            </span>
            {money(amount)}
          </li>
        ))}
      </ul>
      {voucher.balance > 0 && (
        <Link to="/redeem-gift-voucher" hash={code.replace(/[^\w-]/g, "")} className={buttonClass("main")}>
          {t("apply")}
        </Link>
      )}
    </>
  );
}
