import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";

/** How a membership's days and prices are written. */
export function useWords() {
  const { t } = useTranslation("memberships");
  const { money, dateRange } = useFormats();
  return {
    day: (instant: string) => dateRange(instant, instant),
    term: (months: number) => (months === 12 ? t("aYear") : t("months", { count: months })),
    money,
  };
}
