import { useNavigate } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import styles from "./Packages.module.css";

interface Props {
  chosen: number;
  least: number;
  /** How it stands, and below that the saving. */
  headline: string;
  detail: string;
  ready: boolean;
}

/** A builder's progress, which stays in view. */
export function Counter({ chosen, least, headline, detail, ready }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <div className={styles.counter}>
      <div className={styles.pips} aria-hidden="true">
        {Array.from({ length: least }, (_, at) => at).map((at) => (
          <span key={at} data-on={at < chosen || undefined} />
        ))}
      </div>
      <p role="status" data-testid="counter">
        <b>{headline}</b> <span>{detail}</span>
      </p>
      {ready && (
        <Button look="main" onClick={() => navigate({ to: "/checkout/basket" })}>
          {t("seats.continue")}
        </Button>
      )}
    </div>
  );
}
