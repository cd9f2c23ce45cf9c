import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { performanceQuery } from "@/api/catalogue";
import { staffEventQuery } from "@/api/staff/events";
import type { Fund } from "@/api/staff/giving";
import { useVenue } from "@/api/venue";
import { Secret } from "@/features/staff/access/Secret";
import { Failure } from "@/features/staff/kit/Failure";
import { MoneyField } from "@/features/staff/kit/Inputs";
import { Hint, Stack } from "@/features/staff/kit/Layout";
import { typedAmount } from "@/lib/amounts";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";

/** A button for the links that lead to one thing. They are rendered only while its sheet is open. */
export function SmartLinks({
  name,
  quiet,
  children,
}: {
  name: string;
  quiet?: boolean;
  children: ReactNode;
}) {
  const { t } = useTranslation("staff-links");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={quiet ? "quiet" : "plain"} aria-label={t("of", { name })} onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      {open && (
        <Sheet title={t("of", { name })} onDismiss={() => setOpen(false)}>
          <Stack>{children}</Stack>
        </Sheet>
      )}
    </>
  );
}

export function SmartLink(props: {
  label: string;
  path: string;
  query?: Record<string, string | undefined>;
}) {
  const url = new URL(`/smart/${props.path}`, location.origin);
  for (const [name, value] of Object.entries(props.query ?? {})) if (value) url.searchParams.set(name, value);
  // The key resets a button that says "copied".
  return <Secret key={url.href} label={props.label} value={url.href} />;
}

export function PerformanceLinks({ id, eventId }: { id: string; eventId: string }) {
  const { t } = useTranslation("staff-links");
  const { maxTickets, defaultPriceTypeId } = useVenue();
  const { data: event, error } = useQuery(staffEventQuery(eventId));
  // The shop knows no prices of a draft.
  const bands = useQuery(performanceQuery(id)).data?.bands ?? [];
  const priceTypes = new Map(
    bands.flatMap(({ prices, locked = [] }) => [...prices, ...locked]).map((p) => [p.priceTypeId, p.name]),
  );
  const [quantity, setQuantity] = useState(2);
  const [priceType, setPriceType] = useState(defaultPriceTypeId);
  return (
    <>
      <SmartLink label={t("book")} path={`book/${id}`} />
      <Hint>{t("bookHint")}</Hint>
      <Stepper label={t("quantity")} min={1} max={maxTickets} value={quantity} onChange={setQuantity} />
      {priceTypes.size > 1 && (
        <SelectField
          label={t("priceType")}
          value={priceType}
          onChange={({ target }) => setPriceType(target.value)}
        >
          {[...priceTypes].map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <Failure error={error} />
      {event && (
        <SmartLink
          label={t("tickets")}
          path={`add-to-cart/events/${event.slug}/${id}`}
          query={{ quantity: String(quantity), priceType: priceType === defaultPriceTypeId ? "" : priceType }}
        />
      )}
      <Hint>{t("ticketsHint")}</Hint>
    </>
  );
}

export function FundLink({ fund }: { fund: Fund }) {
  const { t } = useTranslation("staff-links");
  const [amount, setAmount] = useState(fund.amounts?.[0]);
  const [appeal, setAppeal] = useState("");
  const appeals = fund.appeals.filter(({ closed, ended }) => !closed && !ended);
  return (
    <>
      <MoneyField label={t("amount")} value={amount} onChange={setAmount} />
      {appeals.length > 0 && (
        <SelectField label={t("appeal")} value={appeal} onChange={({ target }) => setAppeal(target.value)}>
          <option value="">{t("noAppeal")}</option>
          {appeals.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      <SmartLink
        label={t("donation")}
        path={`add-to-cart/donations/${fund.id}`}
        query={{ amount: amount ? typedAmount(amount, "en") : "", appeal }}
      />
      <Hint>{t("donationHint")}</Hint>
    </>
  );
}

export function LevelLink({ id }: { id: string }) {
  const { t } = useTranslation("staff-links");
  return (
    <>
      <SmartLink label={t("membership")} path={`add-to-cart/memberships/${id}`} />
      <Hint>{t("membershipHint")}</Hint>
    </>
  );
}
