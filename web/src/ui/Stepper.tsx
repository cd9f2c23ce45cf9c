import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { Icon } from "./Icon";
import styles from "./Stepper.module.css";

interface Props {
  label: string;
  detail?: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** A small count, from `min` or none up to `max`. */
export function Stepper({ label, detail, value, min = 0, max, onChange }: Props) {
  const { t } = useTranslation();
  const id = useId();
  return (
    <div className={styles.stepper}>
      <p className={styles.label}>
        <b id={id}>{label}</b> {detail && <span>{detail}</span>}
      </p>
      <div className={styles.controls}>
        <Button
          look="icon"
          aria-label={t("shell.fewer", { label })}
          busy={value <= min}
          onClick={() => onChange(value - 1)}
        >
          <Icon name="minus" />
        </Button>
        <output aria-labelledby={id}>{value}</output>
        <Button
          look="icon"
          aria-label={t("shell.more", { label })}
          busy={value >= max}
          onClick={() => onChange(value + 1)}
        >
          <Icon name="plus" />
        </Button>
      </div>
    </div>
  );
}
