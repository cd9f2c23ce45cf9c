import { useTranslation } from "react-i18next";
import type { Ballot } from "@/api/ballots";
import styles from "./Ballots.module.css";

/** How the draw works, with what is needed to check it. */
export function Fairness({ ballot: { seed, seedHash } }: { ballot: Ballot }) {
  const { t } = useTranslation("special");
  return (
    <details className={styles.fairness}>
      <summary>{t("ballot.how")}</summary>
      <p>{t("ballot.howText")}</p>
      <p>
        {t("ballot.seedHash")} <code>{seedHash}</code>
      </p>
      {seed && (
        <p>
          {t("ballot.seed")} <code>{seed}</code>
        </p>
      )}
    </details>
  );
}
