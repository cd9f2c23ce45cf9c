import { useTranslation } from "react-i18next";
import type { Availability } from "@/api/catalogue";
import styles from "./AvailabilityLabel.module.css";

export function AvailabilityLabel({ availability }: { availability: Availability }) {
  const { t } = useTranslation();
  return (
    <span className={styles.label} data-availability={availability}>
      {t(`availability.${availability}`)}
    </span>
  );
}
