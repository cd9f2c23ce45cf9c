import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { CellKind } from "@/api/staff/reports";
import { intlLocale } from "@/lib/language";

export const isNumeric = (kind: CellKind): boolean =>
  kind === "count" || kind === "money" || kind === "percent";

/** Words a cell. Days stay as the server wrote them, which is how they sort and how the files have them. */
export function useCellText(): (kind: CellKind, cell: unknown) => string {
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const numbers = (options?: Intl.NumberFormatOptions) =>
      new Intl.NumberFormat(intlLocale(language), options);
    const whole = numbers();
    const money = numbers({ minimumFractionDigits: 2 });
    const percent = numbers({ style: "percent", maximumFractionDigits: 2 });
    return (kind, cell) => {
      if (typeof cell !== "number") return typeof cell === "string" ? cell : "";
      if (kind === "money") return money.format(cell / 100);
      return kind === "percent" ? percent.format(cell / 10_000) : whole.format(cell);
    };
  }, [language]);
}
