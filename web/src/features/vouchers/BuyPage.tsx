import { Link, useNavigate } from "@tanstack/react-router";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { useFormats, useVenue } from "@/api/venue";
import { addVouchers } from "@/api/vouchers";
import { useSending } from "@/features/checkout/useStep";
import { parseAmount } from "@/lib/amounts";
import { newId } from "@/lib/newId";
import { forgetUnsent, useUnsent } from "@/lib/useUnsent";
import { Button, buttonClass } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { Columns } from "@/ui/Columns";
import { TextField } from "@/ui/Field";
import { NoteField } from "@/ui/NoteField";
import { Notice } from "@/ui/Notice";
import { Message, Page } from "@/ui/Page";
import { Stepper } from "@/ui/Stepper";
import { VoucherFace } from "./VoucherFace";
import styles from "./Vouchers.module.css";

const GREETING_CHARACTERS = 200;

export function BuyPage() {
  const { t } = useTranslation("vouchers");
  if (useVenue().giftVouchers) return <Offer />;
  return (
    <Page>
      <Message title={t("errors.vouchers_not_sold")} actions={<OwnerLinks />}>
        {t("buy.stillValid")}
      </Message>
    </Page>
  );
}

function OwnerLinks() {
  const { t } = useTranslation("vouchers");
  return (
    <>
      <Link to="/redeem-gift-voucher" className={buttonClass("quiet")}>
        {t("purse.use")}
      </Link>
      <Link to="/gift-vouchers/balance" className={buttonClass("quiet")}>
        {t("balance.check")}
      </Link>
    </>
  );
}

function Offer() {
  const { t } = useTranslation("vouchers");
  const { money } = useFormats();
  const { name: venueName, voucherAmounts, voucherMin, voucherMax, maxVouchers } = useVenue();
  const navigate = useNavigate();
  const group = useId();
  const [id] = useState(newId);
  const [{ chosen, typed, quantity, greeting }, change] = useUnsent("voucher", {
    chosen: (voucherAmounts[1] ?? voucherAmounts[0] ?? null) as number | null,
    typed: "",
    quantity: 1,
    greeting: "",
  });
  const wanted = chosen ?? parseAmount(typed);
  const amount = wanted !== undefined && wanted >= voucherMin && wanted <= voucherMax ? wanted : undefined;
  const range = { min: money(voucherMin), max: money(voucherMax) };
  const sending = useSending(async () => {
    if (amount === undefined) throw new ApiError(422, { code: "voucher_amount", field: "amount" });
    await addVouchers({ id, amount, quantity, greeting });
    forgetUnsent("voucher");
    await navigate({ to: "/checkout/basket" });
  });

  return (
    <Columns
      title={t("buy.title")}
      side={
        <VoucherFace title={t("voucher")} amount={amount}>
          <p className={styles.greeting}>{greeting}</p>
          <p className={styles.hint}>{venueName}</p>
        </VoucherFace>
      }
      after={<OwnerLinks />}
    >
      <form className={styles.form} {...sending.form}>
        <p className={styles.lead}>{t("buy.lead")}</p>
        <Chips legend={t("buy.amount")}>
          {[...new Set(voucherAmounts), null].map((each) => (
            <Chip
              key={each ?? "other"}
              type="radio"
              name={group}
              checked={each === chosen}
              onChange={() => change({ chosen: each })}
            >
              {each === null ? t("buy.other") : money(each)}
            </Chip>
          ))}
        </Chips>
        {chosen === null && (
          <TextField
            label={t("buy.otherAmount", range)}
            inputMode="decimal"
            autoComplete="off"
            value={typed}
            error={sending.errors.amount && amount === undefined ? t("buy.outOfRange", range) : undefined}
            onChange={({ target }) => change({ typed: target.value })}
          />
        )}
        <Stepper
          label={t("buy.quantity")}
          value={quantity}
          min={1}
          max={maxVouchers}
          onChange={(quantity) => change({ quantity })}
        />
        <NoteField
          label={t("buy.greeting")}
          most={GREETING_CHARACTERS}
          value={greeting}
          error={sending.errors.greeting}
          onChange={(greeting) => change({ greeting })}
        />
        {sending.notice && <Notice>{sending.notice}</Notice>}
        <Button type="submit" look="main" busy={sending.busy}>
          {t("buy.add")}
          {amount !== undefined && ` · ${money(amount * quantity)}`}
        </Button>
      </form>
    </Columns>
  );
}
