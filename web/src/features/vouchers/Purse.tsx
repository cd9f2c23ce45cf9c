import { useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import type { Basket } from "@/api/basket";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import {
  applyVoucher,
  type Deduction,
  removeVoucher,
  spendableCreditQuery,
  spendCredit,
} from "@/api/vouchers";
import { useWish } from "@/lib/useWish";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Option } from "@/ui/Options";
import { CodeForm } from "./CodeForm";
import { forgetCode, waitingCode } from "./code";
import styles from "./Vouchers.module.css";

/** The vouchers and credit that pay for a basket, and the ways to add and remove them. */
export function Purse({ basket }: { basket: Basket }) {
  const { t, ready } = useTranslation("vouchers");
  const { money } = useFormats();
  const { voucherLocksTickets } = useVenue();
  const errorText = useErrorText();
  const [asking, setAsking] = useState(false);
  const { data: available = 0 } = useQuery(spendableCreditQuery(useCustomer()?.id));
  const toggle = useMutation({ mutationFn: spendCredit });
  const [wished, wish] = useWish(toggle);
  const remove = useMutation({ mutationFn: removeVoucher });
  const { deductions = [], lines, leftToPay } = basket;
  const credit = deductions.find(({ method }) => method === "credit");
  const vouchers = deductions.filter(({ method }) => method === "voucher");
  const barred = lines.filter(({ traits }) => traits.storedValue || traits.recurring);
  if (basket.rehearsal || (barred.length === lines.length && deductions.length === 0)) return null;
  if (!ready) return <div className={styles.purse} aria-busy="true" />;

  const heldBack = leftToPay > 0 && deductions.some(({ remains }) => remains);
  const onlyBarred = leftToPay === barred.reduce((sum, { total }) => sum + total, 0);
  const error = toggle.error ?? remove.error;
  const waiting = waitingCode();
  const outcome = ({ amount, remains = 0 }: Deduction) =>
    amount + remains === 0 ? t("purse.nothing") : t("purse.remains", { amount: money(remains) });

  return (
    <div className={styles.purse}>
      {(credit || available > 0) && (
        <Option
          type="checkbox"
          checked={wished ?? credit !== undefined}
          onChange={({ target }) => toggle.isPending || wish(target.checked)}
        >
          {t("purse.credit")}{" "}
          <small>{credit ? outcome(credit) : t("purse.available", { amount: money(available) })}</small>
        </Option>
      )}
      {vouchers.map((voucher) => (
        <div key={voucher.voucherId} className={styles.applied}>
          <p>
            {t("named", { ending: voucher.ending })} <small>{outcome(voucher)}</small>
          </p>
          <Button
            look="icon"
            aria-label={t("purse.remove", { ending: voucher.ending })}
            busy={remove.isPending}
            onClick={() => voucher.voucherId && remove.mutate(voucher.voucherId)}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {heldBack && (
        <p className={styles.hint}>
          {onlyBarred ? t("purse.moneyOnly") : t("purse.minimum", { amount: money(leftToPay) })}
        </p>
      )}
      {vouchers.length > 0 && voucherLocksTickets && lines.some(({ place }) => place) && (
        <p className={styles.hint}>{t("purse.lock")}</p>
      )}
      {error && <Notice>{errorText(error)}</Notice>}
      <Button look="quiet" className={styles.add} onClick={() => setAsking(true)}>
        {waiting
          ? t("purse.useWaiting", { ending: waiting.slice(-4) })
          : t(vouchers.length > 0 ? "purse.useAnother" : "purse.use")}
      </Button>
      {/* Outside the checkout's form, since it has one of its own. */}
      {asking && createPortal(<VoucherDialog onClose={() => setAsking(false)} />, document.body)}
    </div>
  );
}

function VoucherDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(["vouchers", "shop"]);
  const form = useId();
  const applying = useMutation({
    mutationFn: applyVoucher,
    onSuccess() {
      forgetCode();
      onClose();
    },
  });
  return (
    <Dialog
      title={t("purse.use")}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("shop:shell.close")}</Button>
          <Button type="submit" form={form} look="main" busy={applying.isPending}>
            {t("apply")}
          </Button>
        </>
      }
    >
      <p>{t("inParts")}</p>
      <CodeForm id={form} initial={waitingCode()} sending={applying} />
    </Dialog>
  );
}
