import { useQuery } from "@tanstack/react-query";
import { type ChangeEvent, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Address, countriesQuery } from "@/api/account";
import { codeOf, queryClient } from "@/api/client";
import {
  addCustomer,
  type Customer,
  type CustomerForm,
  changeCustomer,
  customerQuery,
} from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { useVenue } from "@/api/venue";
import { countryNamer, toAddress } from "@/features/account/address";
import { fieldOf } from "@/features/staff/kit/Failure";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { FormSheet } from "./FormSheet";
import { useFieldErrors } from "./words";

const DETAILS = ["firstName", "lastName", "email", "phone", "mobile"] as const;
const RARE_LINES = ["line3", "county", "state"] as const;
const SHOWN = [...DETAILS, ...RARE_LINES, "line1", "line2", "postalCode", "city"];

type Draft = CustomerForm & { address: Address; version: number };

/** What the form does not show is sent back as it was. */
function draftOf(customer: Customer | undefined, country: string): Draft {
  const address = toAddress(customer?.addresses[0] ?? { country });
  if (!customer) return { address, version: 0 };
  const {
    title,
    prefix,
    firstName,
    middleName,
    lastName,
    email,
    phone,
    mobile,
    birthYear,
    birthMonth,
    birthDay,
    version,
  } = customer;
  return {
    title,
    prefix,
    firstName,
    middleName,
    lastName,
    email,
    phone,
    mobile,
    birthYear,
    birthMonth,
    birthDay,
    address,
    version,
  };
}

interface Props {
  /** Absent for a new one. */
  customer?: Customer;
  onSaved: (customer: Customer) => void;
  onDismiss: () => void;
}

export function CustomerSheet({ customer, onSaved, onDismiss }: Props) {
  const { t } = useTranslation(["staff-counter", "staff"]);
  const { defaultCountry, requiredAddressFields } = useVenue();
  const [draft, setDraft] = useState(() => draftOf(customer, defaultCountry));
  const { version, ...form } = draft;
  const saving = useOnce(
    (id) => (customer ? changeCustomer(customer.id, { ...form, version }) : addCustomer({ ...form, id })),
    onSaved,
  );
  const errors = useFieldErrors(saving.error, SHOWN);
  const [asked, setAsked] = useState<string[]>([]);
  const refused = fieldOf(saving.error);
  if (refused && !asked.includes(refused)) setAsked([...asked, refused]);

  const detail = (name: (typeof DETAILS)[number]) => ({
    label: t(`fields.${name}`),
    value: draft[name] ?? "",
    error: errors.at(name),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setDraft({ ...draft, [name]: target.value }),
  });
  const setLine = (name: keyof Address, value: string) =>
    setDraft({ ...draft, address: { ...draft.address, [name]: value } });
  const line = (name: keyof Address) => (
    <TextField
      key={name}
      label={t(`fields.${name}`)}
      value={draft.address[name]}
      error={errors.at(name)}
      onChange={({ target }) => setLine(name, target.value)}
    />
  );
  const rare = RARE_LINES.filter(
    (name) => customer?.addresses[0]?.[name] || requiredAddressFields.includes(name) || asked.includes(name),
  );

  async function loadLatest(id: string) {
    setDraft(draftOf(await queryClient.fetchQuery(customerQuery(id)), defaultCountry));
    saving.reset();
  }

  return (
    <FormSheet
      title={t(customer ? "customer.edit" : "customer.new")}
      action={t("staff:common.save")}
      sending={saving}
      error={errors.other}
      onDismiss={onDismiss}
    >
      {customer && codeOf(saving.error) === "edit_conflict" && (
        <Button onClick={() => loadLatest(customer.id)}>{t("staff:common.loadLatest")}</Button>
      )}
      <Fields>
        <TextField {...detail("firstName")} />
        <TextField {...detail("lastName")} />
      </Fields>
      <Hint>{t("customer.optional")}</Hint>
      <TextField {...detail("email")} inputMode="email" spellCheck={false} />
      {customer?.email && draft.email?.trim().toLowerCase() !== customer.email && (
        <Hint>{t("customer.emailChange")}</Hint>
      )}
      <Fields>
        <TextField {...detail("phone")} type="tel" />
        <TextField {...detail("mobile")} type="tel" />
      </Fields>
      <Fields>
        {line("line1")}
        {line("line2")}
      </Fields>
      <Fields>
        {line("postalCode")}
        {line("city")}
        {rare.map(line)}
      </Fields>
      <Country
        value={draft.address.country ?? defaultCountry}
        onChange={(code) => setLine("country", code)}
      />
    </FormSheet>
  );
}

function Country({ value, onChange }: { value: string; onChange: (code: string) => void }) {
  const { t, i18n } = useTranslation("staff-counter");
  const { data } = useQuery(countriesQuery);
  const { language } = i18n;
  const options = useMemo(() => {
    const name = countryNamer(language);
    return (data?.items ?? [{ code: value }])
      .map(({ code }) => ({ code, name: name(code) }))
      .sort((a, b) => a.name.localeCompare(b.name, language));
  }, [data, language, value]);
  return (
    <SelectField label={t("fields.country")} value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
