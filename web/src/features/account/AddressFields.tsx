import { useQuery } from "@tanstack/react-query";
import { useId, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Address, countriesQuery, formsQuery } from "@/api/account";
import { useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { FieldError, SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { AddressLookup } from "./AddressLookup";
import { type AddressErrors, countryNamer, toAddress } from "./address";
import styles from "./Forms.module.css";

interface Props {
  value: Partial<Address>;
  onChange: (address: Address) => void;
  errors?: AddressErrors;
  /** County and state are asked for only where they are required. */
  brief?: boolean;
}

/** The lines that few addresses have stay out of the way until they are asked for, filled or required. */
export function AddressFields({ value, onChange, errors = {}, brief = false }: Props) {
  const { t } = useTranslation("account");
  const { requiredAddressFields, defaultCountry } = useVenue();
  const countries = useQuery(countriesQuery).data?.items;
  const lookup = useQuery(formsQuery).data?.addressLookup;
  const [more, setMore] = useState(false);
  const address = toAddress({ ...value, country: value.country || defaultCountry });
  const needsState = countries?.some(({ code, stateRequired }) => stateRequired && code === address.country);

  const input = (name: keyof Address, autoComplete: string) => ({
    name,
    autoComplete,
    label: t(`fields.${name}`),
    value: address[name],
    error: errors[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...address, [name]: target.value }),
  });
  function extra(name: "line2" | "line3" | "county" | "state", autoComplete: string) {
    const required = requiredAddressFields.includes(name) || (name === "state" && needsState);
    const offered = more && !(brief && (name === "county" || name === "state"));
    if (!(offered || required || address[name] || errors[name])) return null;
    const props = input(name, autoComplete);
    const label = required ? props.label : t("optional", { label: props.label });
    // Or emptying a line would take it away from under the caret.
    return <TextField {...props} label={label} onFocus={required ? undefined : () => setMore(true)} />;
  }

  return (
    <div className={styles.form}>
      <CountryField {...input("country", "country")} />
      {lookup && <AddressLookup country={address.country} onPick={onChange} />}
      <TextField {...input("line1", "address-line1")} />
      {extra("line2", "address-line2")}
      {extra("line3", "address-line3")}
      <div className={styles.narrowFirst}>
        <TextField
          {...input("postalCode", "postal-code")}
          inputMode={address.country === "SE" ? "numeric" : "text"}
        />
        <TextField {...input("city", "address-level2")} />
      </div>
      {extra("county", "off")}
      {extra("state", "address-level1")}
      {!more && (
        <Button look="quiet" className={styles.start} onClick={() => setMore(true)}>
          {t("address.more")}
        </Button>
      )}
    </div>
  );
}

function CountryField({
  error,
  ...select
}: Parameters<typeof SelectField>[0] & { value: string; error?: string }) {
  const { t, i18n } = useTranslation("account");
  const { data, isError, refetch } = useQuery(countriesQuery);
  const errorId = useId();
  const { language } = i18n;
  const options = useMemo(() => {
    const name = countryNamer(language);
    const { compare } = new Intl.Collator(language);
    return (data?.items ?? [{ code: select.value }])
      .map(({ code }) => ({ code, name: name(code) }))
      .sort((a, b) => compare(a.name, b.name));
  }, [data, language, select.value]);
  return (
    <>
      <SelectField {...select} aria-describedby={error && errorId}>
        {options.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      <FieldError id={errorId} message={error} />
      {isError && !data && (
        <Notice>
          {t("failed.countries")}{" "}
          <Button look="quiet" onClick={() => refetch()}>
            {t("retry")}
          </Button>
        </Notice>
      )}
    </>
  );
}
