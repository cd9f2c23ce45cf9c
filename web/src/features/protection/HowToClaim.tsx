import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import styles from "./Protection.module.css";

export function HowToClaim({ number }: { number: string | undefined }) {
  const { t } = useTranslation("protection");
  const { phone } = useVenue();
  return (
    <p className={styles.note}>{phone ? t("claim_phone", { number, phone }) : t("claim", { number })}</p>
  );
}
