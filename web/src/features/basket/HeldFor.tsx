import { useTranslation } from "react-i18next";
import { Icon } from "@/ui/Icon";
import styles from "./Basket.module.css";
import { Countdown } from "./Countdown";

export function HeldFor({ deadline }: { deadline: string | null }) {
  const { t } = useTranslation();
  if (!deadline) return null;
  return (
    <p className={styles.held}>
      <Icon name="clock" />
      <span>
        {t("basket.timeLeft")} <Countdown deadline={deadline} />
      </span>
    </p>
  );
}
