import { useTranslation } from "react-i18next";
import type { Performance } from "@/api/catalogue";
import { timeUntil } from "@/api/serverClock";
import { useFormats } from "@/api/venue";
import { gateOf } from "./GateLink";

/** An instant in full: its day and its time. */
export function useMoment(): (instant: string) => string {
  const { t } = useTranslation();
  const formats = useFormats();
  return (instant) =>
    t("performance.moment", { date: formats.longDate(instant), time: formats.time(instant) });
}

/** One sentence on how a performance's sale stands. */
export function useSaleText(performance: Performance): string {
  const { t } = useTranslation();
  const moment = useMoment();
  const { availability, saleFrom, freeSeats } = performance;
  const gate = gateOf(performance);
  if (gate === "ballot")
    return t(performance.ballot === "date" ? "performance.byBallot" : "performance.rehearsalByBallot");
  if (gate) return t("performance.byCode");
  switch (availability) {
    case "tickets":
    case "limited":
      return t("performance.free", { count: freeSeats });
    case "priority":
      return t("performance.priority", { moment: moment(saleFrom) });
    case "notOnSale":
      return timeUntil(saleFrom) > 0
        ? t("performance.opens", { moment: moment(saleFrom) })
        : t("errors.not_on_sale");
    case "paused":
      return t("errors.sales_paused");
    case "soldOut":
      return t("performance.soldOut");
    case "cancelled":
      return t("errors.performance_cancelled");
    case "passed":
      return t("errors.performance_passed");
  }
}
