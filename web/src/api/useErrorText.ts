import { useTranslation } from "react-i18next";
import { ApiError } from "./client";
import { useVenue } from "./venue";

/** Words any error for the buyer, from its code. */
export function useErrorText(): (error: unknown) => string {
  const { t, i18n } = useTranslation();
  const { phone } = useVenue();
  return (error) => {
    const defaultValue = t("errors.internal_error");
    if (!(error instanceof ApiError)) return defaultValue;
    const context = phone ? "phone" : undefined;
    // A feature keeps the wording of its own refusals with its other texts.
    // Typed as one namespace, since the union of them all takes the type checker a third of its time.
    const ns = Object.keys(i18n.getDataByLanguage(i18n.language) ?? {}) as ["shop"];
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
