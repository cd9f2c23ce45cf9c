import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ownOf, useBasket } from "@/api/basket";
import { ApiError } from "@/api/client";
import { type Cause, causeOf, type Dedication, donate } from "@/api/giving";
import { useFormats, useVenue } from "@/api/venue";
import { Tick } from "@/features/account/Fields";
import { useSending } from "@/features/checkout/useStep";
import { parseAmount, typedAmount } from "@/lib/amounts";
import { forgetUnsent, useUnsent } from "@/lib/useUnsent";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { Panel } from "@/ui/Columns";
import { SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import styles from "./Giving.module.css";

/** It starts from the basket's gift to the cause, if there is one, and keeps what is typed when the cause changes. */
export function GiftForm({ cause }: { cause: Cause }) {
  const { t, i18n } = useTranslation("giving");
  const { money } = useFormats();
  const { currency, minDonation, maxDonation, giftAid, giftAidPence } = useVenue();
  const navigate = useNavigate();
  const { fundId, appealId } = cause;
  const earlier = useBasket()?.lines.find((line) => {
    const its = causeOf(line);
    return its?.fundId === fundId && its.appealId === appealId;
  });
  const [{ typed, wish }, change] = useUnsent<{ typed: string; wish: Dedication }>(
    "gift",
    earlier
      ? { typed: typedAmount(earlier.price, i18n.language), wish: ownOf<Dedication>(earlier) }
      : { typed: "", wish: {} },
    earlier?.key,
  );
  const amount = parseAmount(typed);
  const possible = amount !== undefined && amount >= minDonation && amount <= maxDonation;
  const { form, errors, notice, busy } = useSending(async () => {
    if (!possible) throw new ApiError(422, { code: "donation_out_of_range", field: "amount" });
    await donate({ fundId, appealId, amount, ...wish, tributeName: wish.tribute && wish.tributeName });
    forgetUnsent("gift");
    await navigate({ to: "/checkout/basket" });
  });
  const range = t("range", { min: money(minDonation), max: money(maxDonation) });

  return (
    <Panel title={t("yourGift")}>
      <form className={styles.form} {...form}>
        {cause.amounts.length > 0 && (
          <div className={styles.amounts}>
            <Chips legend={t("suggested")}>
              {cause.amounts.map((suggested) => (
                <Chip
                  key={suggested}
                  type="radio"
                  name="suggested"
                  checked={amount === suggested}
                  onChange={() => change({ typed: typedAmount(suggested, i18n.language) })}
                >
                  {money(suggested)}
                </Chip>
              ))}
            </Chips>
          </div>
        )}
        <TextField
          label={t("amount", { currency })}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          error={errors.amount && (possible ? errors.amount : range)}
          onChange={({ target }) => change({ typed: target.value })}
        />
        <DedicationFields
          value={wish}
          errors={errors}
          onChange={(changed) => change({ wish: { ...wish, ...changed } })}
        />
        {earlier && <p className={styles.hint}>{t("replaces", { amount: money(earlier.price) })}</p>}
        {notice && <Notice>{notice}</Notice>}
        <Button type="submit" look="main" busy={busy}>
          {possible ? t("addAmount", { amount: money(amount) }) : t("add")}
        </Button>
        {giftAid && <p className={styles.hint}>{t("aid.teaser", { pence: giftAidPence })}</p>}
      </form>
    </Panel>
  );
}

interface FieldsProps {
  value: Dedication;
  errors: Partial<Record<string, string>>;
  onChange: (change: Dedication) => void;
}

function DedicationFields({ value, errors, onChange }: FieldsProps) {
  const { t } = useTranslation("giving");
  const [open, setOpen] = useState(Object.keys(value).length > 0);
  return (
    <details
      className={styles.dedication}
      open={open || Boolean(errors.recognitionName ?? errors.tributeName)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t("dedication")}</summary>
      <div className={styles.form}>
        <Tick
          checked={value.anonymous ?? false}
          onChange={({ target }) => onChange({ anonymous: target.checked })}
        >
          {t("anonymous")}
        </Tick>
        {!value.anonymous && (
          <TextField
            label={t("recognitionName")}
            value={value.recognitionName ?? ""}
            error={errors.recognitionName}
            onChange={({ target }) => onChange({ recognitionName: target.value })}
          />
        )}
        <SelectField
          label={t("tribute.label")}
          value={value.tribute ?? ""}
          onChange={({ target }) =>
            onChange({ tribute: (target.value || undefined) as Dedication["tribute"] })
          }
        >
          <option value="">{t("tribute.none")}</option>
          <option value="honour">{t("tribute.honour", { name: "…" })}</option>
          <option value="memory">{t("tribute.memory", { name: "…" })}</option>
        </SelectField>
        {value.tribute && (
          <TextField
            label={t("tribute.name")}
            autoComplete="off"
            value={value.tributeName ?? ""}
            error={errors.tributeName}
            onChange={({ target }) => onChange({ tributeName: target.value })}
          />
        )}
      </div>
    </details>
  );
}
