import { useTranslation } from "react-i18next";
import type { Address } from "@/api/account";
import { countryNamer } from "./address";
import styles from "./Forms.module.css";

export function AddressLines({ address }: { address: Partial<Address> }) {
  const { language } = useTranslation().i18n;
  const { line1, line2, line3, postalCode = "", city = "", county, state, country } = address;
  const place = `${postalCode} ${city}`.trim();
  const lines = {
    line1,
    line2,
    line3,
    place,
    county,
    state,
    country: country && countryNamer(language)(country),
  };
  return (
    <span className={styles.lines}>
      {Object.entries(lines).map(([name, line]) => line && <span key={name}>{line} </span>)}
    </span>
  );
}
