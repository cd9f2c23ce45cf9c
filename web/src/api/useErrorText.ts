import { useTranslation } from "react-i18next";
import { partsLoaded } from "@/lib/i18n";
import { ApiError } from "./client";
import { useVenue } from "./venue";

/** Words any error for the buyer, from its code. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation();
  const { phone } = useVenue();
  return (error) => {
    const defaultValue = t("errors.internal_error");
    if (!(error instanceof ApiError)) return defaultValue;
    const context = phone ? "phone" : undefined;
    // A feature keeps the wording of its own refusals with its other texts.
    // Typed as one namespace, since the union of them all takes the type checker a third of its time.
    const ns = partsLoaded() as ["shop"];
    return t(`errors.${error.code}`, {
      max: 0,
      bought: 0,
      ...error.problem,
      ns,
      defaultValue,
      context,
      phone,
    });
  };
}
