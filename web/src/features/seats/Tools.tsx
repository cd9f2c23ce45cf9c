import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Icon, type IconName } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import styles from "./SeatsPage.module.css";
import { useSeatWords } from "./seatWords";
import type { Hall } from "./useHall";

export function Tool({ icon, children, ...button }: ComponentProps<"button"> & { icon: IconName }) {
  return (
    <button type="button" {...button}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function RefusalNotice({ hall: { performance, plan, choice } }: { hall: Hall }) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const seatWords = useSeatWords(plan);
  const { refusal, dismissRefusal } = choice;
  if (performance.availability === "paused") {
    return (
      <div className={styles.refusal}>
        <Notice>{t("errors.sales_paused")}</Notice>
      </div>
    );
  }
  if (!refusal) return null;
  return (
    <div className={styles.refusal}>
      <Notice>
        <b>{seatWords(refusal.seat).name}:</b> {errorText(refusal.error)}
      </Notice>
      <Button look="icon" aria-label={t("shell.close")} onClick={dismissRefusal}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
