import type { Address } from "@/api/account";

export type AddressErrors = Partial<Record<keyof Address, string>>;

export const ADDRESS_FIELDS = [
  "line1",
  "line2",
  "line3",
  "postalCode",
  "city",
  "county",
  "state",
  "country",
] as const;

/** Every field of an address and nothing else, empty where `given` has none. */
export const toAddress = (given: Partial<Address>): Address =>
  Object.fromEntries(ADDRESS_FIELDS.map((name) => [name, given[name] ?? ""])) as Address;

/** Browsers have no Haitian Creole names, and French is the nearest. */
export function countryNamer(language: string): (code: string) => string {
  const names = new Intl.DisplayNames([language, "fr"], { type: "region" });
  return (code) => names.of(code) ?? code;
}
