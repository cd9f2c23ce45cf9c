import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { basketQuery } from "@/api/basket";
import { applyVoucher } from "@/api/vouchers";
import { Button, buttonClass } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { CodeForm } from "./CodeForm";
import { forgetCode, keepCode, waitingCode } from "./code";
import styles from "./Vouchers.module.css";

/** A printed voucher's QR code leads here, with its code in the fragment. */
export function RedeemPage() {
  const { t } = useTranslation("vouchers");
  const { data: basket } = useSuspenseQuery(basketQuery);
  const scanned = useLocation({ select: ({ hash }) => hash });
  const navigate = useNavigate();
  const empty = basket.lines.length === 0;
  const redeeming = useMutation({
    async mutationFn(code: string) {
      if (empty) {
        keepCode(code);
      } else {
        await applyVoucher(code);
        forgetCode();
      }
      await navigate({ to: empty ? "/events" : "/checkout/basket" });
    },
  });
  return (
    <Page>
      <div className={styles.narrow}>
        <h1>{t("purse.use")}</h1>
        <p className={styles.lead}>
          {empty && t("redeem.first")} {t("inParts")}
        </p>
        <CodeForm initial={scanned || waitingCode()} sending={redeeming}>
          <Button type="submit" look="main" busy={redeeming.isPending}>
            {t(empty ? "redeem.choose" : "apply")}
          </Button>
        </CodeForm>
        <Link to="/gift-vouchers/balance" className={`${buttonClass("quiet")} ${styles.add}`}>
          {t("balance.check")}
        </Link>
      </div>
    </Page>
  );
}
