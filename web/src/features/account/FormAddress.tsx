import { useTranslation } from "react-i18next";
import type { Address } from "@/api/account";
import { useVenue } from "@/api/venue";
import { AddressFields } from "./AddressFields";
import { ADDRESS_FIELDS, toAddress } from "./address";
import type { AccountForm } from "./useAccountForm";

const ALWAYS: string[] = ["line1", "postalCode", "city"];

/** The address fields of a form whose values include an address's. */
export function FormAddress<Values extends Address>(props: {
  of: AccountForm<Values>;
  required: boolean;
  brief?: boolean;
}) {
  const { t } = useTranslation("account");
  const { requiredAddressFields } = useVenue();
  // Only the address's own fields are touched here.
  const { form, errorOf } = props.of as unknown as AccountForm<Address>;
  for (const name of ADDRESS_FIELDS) {
    const needed = props.required && [...ALWAYS, ...requiredAddressFields].includes(name);
    const label = t(`fields.${name}`);
    const { ref } = form.register(name, {
      validate: (value) => !needed || value.trim() !== "" || t("required", { label }),
    });
    // The fields are controlled, so the form is given only a way to focus them.
    ref({ focus: () => document.querySelector<HTMLElement>(`form [name="${name}"]`)?.focus() });
  }
  const value = toAddress(form.watch());

  function change(next: Address) {
    for (const name of ADDRESS_FIELDS) {
      if (next[name] !== value[name]) form.setValue(name, next[name], { shouldValidate: !!errorOf(name) });
    }
  }

  const errors = Object.fromEntries(ADDRESS_FIELDS.map((name) => [name, errorOf(name)]));
  return <AddressFields value={value} onChange={change} errors={errors} brief={props.brief} />;
}
