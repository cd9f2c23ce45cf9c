import { useMutation, useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf, isTransient } from "@/api/client";
import { type Bill, customerQuery, type StaffOrder, sell } from "@/api/staff/counter";
import { useVenue } from "@/api/venue";
import { Totals } from "@/features/basket/Totals";
import { Failure, fieldOf } from "@/features/staff/kit/Failure";
import { Check, TimeField } from "@/features/staff/kit/Inputs";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { LANGUAGE_NAMES, type Language } from "@/lib/language";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { ChosenCustomer, CustomerFinder } from "./CustomerFinder";
import { COUNTER_METHODS, PaymentFields, paymentOf, TENDER_FIELDS, type Tender } from "./PaymentFields";
import { SaleLines } from "./SaleLines";
import styles from "./Sell.module.css";
import type { HeldSeats } from "./useHeldSeats";
import { useFieldErrors, useWords } from "./words";

const METHODS: Tender["method"][] = [...COUNTER_METHODS, "complimentary", "reserve"];
const FIELDS = [...TENDER_FIELDS, "name", "email", "holdUntil", "accessNote"];
const MINUTE_MS = 60_000;

/** Three days, but no later than an hour before the first performance, and no sooner than in a quarter of an hour. */
function usualDeadline(bill: Bill | undefined): string {
  const starts = (bill?.lines ?? []).flatMap(({ place }) =>
    place ? Date.parse(place.startsAt) - 60 * MINUTE_MS : [],
  );
  const time = Math.max(
    Date.now() + 15 * MINUTE_MS,
    Math.min(Date.now() + 3 * 24 * 60 * MINUTE_MS, ...starts),
  );
  return new Date(time - (time % (5 * MINUTE_MS))).toISOString();
}

interface Props {
  seats: HeldSeats;
  tender: Tender;
  onTender: (tender: Tender) => void;
  customerId: string | undefined;
  onCustomer: (id: string | undefined) => void;
  onSold: (order: StaffOrder) => void;
  onClear: () => void;
}

export function SaleForm({ seats, tender, onTender, customerId, onCustomer, onSold, onClear }: Props) {
  const { t } = useTranslation("staff-counter");
  const { money } = useWords();
  const { locales } = useVenue();
  const headingId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [given, setGiven] = useState({
    name: "",
    email: "",
    accessNote: "",
    collect: false,
    language: locales[0]?.code,
  });
  const [deadline, setDeadline] = useState<{ chosen?: string }>();
  const [finding, setFinding] = useState(false);
  const customer = useQuery({ ...customerQuery(customerId ?? ""), enabled: Boolean(customerId) });
  const { id, picks, bill, settled } = seats;
  const [total, balance] = [bill?.total ?? 0, customer.data?.credit ?? 0];
  const reserves = tender.method === "reserve";
  const holdUntil = deadline ? deadline.chosen : usualDeadline(bill);
  const holdAgain = () => seats.change((same) => [...same]);

  const selling = useMutation({
    mutationFn: () =>
      sell({
        ...given,
        id,
        tickets: picks,
        customerId,
        expectedTotal: total,
        payment: paymentOf(tender, total, balance),
        holdUntil: reserves ? holdUntil : undefined,
      }),
    onSuccess: onSold,
    onError: (error) => ["total_changed", "seat_taken"].includes(codeOf(error) ?? "") && holdAgain(),
  });
  const errors = useFieldErrors(selling.error, FIELDS);
  useEffect(() => {
    if (selling.error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [selling.error]);
  const text = (name: "name" | "email" | "accessNote") => ({
    value: given[name],
    error: errors.at(name),
    // Enter after a name must not book a payment that has yet to be chosen.
    onKeyDown: (event: KeyboardEvent) => event.key === "Enter" && event.preventDefault(),
    onChange: ({ target }: { target: { value: string } }) => setGiven({ ...given, [name]: target.value }),
  });
  const busy = selling.isPending || (picks.length > 0 && !settled);
  const label = tender.method === "complimentary" ? "sell.give" : reserves ? "sell.reserve" : "sell.confirm";

  return (
    <>
      <form
        ref={form}
        className={styles.sale}
        aria-labelledby={headingId}
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) selling.mutate();
        }}
      >
        <div className={styles.scroll}>
          <div className={styles.row}>
            <h2 id={headingId}>
              {picks.length > 0 ? t("tickets.count", { count: picks.length }) : t("sell.newSale")}
            </h2>
            {(picks.length > 0 || customerId) && (
              <Button look="quiet" onClick={onClear}>
                {t("sell.clear")}
              </Button>
            )}
          </div>
          <Failure error={seats.failure} />
          {isTransient(seats.failure) && <Button onClick={holdAgain}>{t("sell.retry")}</Button>}
          {picks.length === 0 && <Hint>{t("sell.noSeats")}</Hint>}
          <SaleLines seats={seats} />
          {bill && picks.length > 0 && <Totals bill={bill} />}

          <div className={styles.row}>
            <h3>{t(customerId ? "sell.customer" : "sell.walkUp")}</h3>
            <Button look="quiet" onClick={() => (customerId ? onCustomer(undefined) : setFinding(true))}>
              {t(customerId ? "sell.toWalkUp" : "sell.findCustomer")}
            </Button>
          </div>
          {customerId ? (
            customer.data ? (
              <ChosenCustomer customer={customer.data} />
            ) : (
              <Failure error={customer.error} />
            )
          ) : (
            <div className={styles.pair}>
              <TextField label={t("fields.name")} {...text("name")} />
              <TextField label={t("fields.email")} inputMode="email" spellCheck={false} {...text("email")} />
            </div>
          )}
          <details open={fieldOf(selling.error) === "accessNote" || undefined}>
            <summary>{t("sell.more")}</summary>
            <Fields>
              <TextField label={t("order.accessNote")} {...text("accessNote")} />
              <SelectField
                label={t("sell.language")}
                value={given.language}
                onChange={({ target }) => setGiven({ ...given, language: target.value as Language })}
              >
                {locales.map(({ code }) => (
                  <option key={code} value={code}>
                    {LANGUAGE_NAMES[code]}
                  </option>
                ))}
              </SelectField>
              <Check
                label={t("sell.collect")}
                checked={given.collect}
                onChange={({ target }) => setGiven({ ...given, collect: target.checked })}
              />
            </Fields>
          </details>

          <PaymentFields
            methods={METHODS}
            total={total}
            balance={balance}
            value={tender}
            onChange={onTender}
            errorAt={errors.at}
          />
          {reserves && (
            <>
              <TimeField
                label={t("payment.holdUntil")}
                required
                value={holdUntil}
                error={errors.at("holdUntil")}
                onChange={(chosen) => setDeadline({ chosen })}
              />
              <Hint>{t("payment.reserveHint")}</Hint>
            </>
          )}
        </div>
        <div className={styles.commit}>
          {isTransient(selling.error) ? (
            <Notice>{t("sell.unknown")}</Notice>
          ) : (
            <Failure error={errors.other} />
          )}
          <Button type="submit" look="main" busy={busy}>
            {t(label, { amount: money(picks.length > 0 ? total : 0) })}
          </Button>
        </div>
      </form>
      {finding && (
        <CustomerFinder
          onDismiss={() => setFinding(false)}
          onChoose={(chosen) => {
            setFinding(false);
            onCustomer(chosen);
          }}
        />
      )}
    </>
  );
}
