import { useTranslation } from "react-i18next";
import type { Outcome } from "@/api/staff/seats";

const REASONS = ["held", "sold", "blocked", "unavailable"] as const;

/** Says what a change did, and which seats it left alone. */
export function useOutcomeText(): (outcome: Outcome) => string {
  const { t } = useTranslation("staff-seats");
  return (outcome) => {
    const left = REASONS.filter((reason) => outcome[reason] > 0).map((reason) =>
      t(`outcome.${reason}`, { count: outcome[reason] }),
    );
    const changed = t("outcome.changed", { count: outcome.changed });
    return left.length > 0 ? `${changed} ${t("outcome.left", { list: left.join(", ") })}` : changed;
  };
}
