import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { LANGUAGES, type Language } from "@/lib/language";
import { fieldOf, useFailureText } from "./Failure";

/** Gives the words of a refusal for the field that it names, or for one that holds that field. */
export type Refusals = (field: string) => string | undefined;

export function useRefusals(error: unknown): Refusals {
  const { t } = useTranslation("staff-events");
  const text = useFailureText();
  const named = fieldOf(error);
  return (field) => {
    if (!`${named}.`.startsWith(`${field}.`)) return undefined;
    if (codeOf(error) !== "has_sales") return text(error);
    const why = field === "start" || field === "slug" || field === "publishing" ? field : "seats";
    return t(`hasSales.${why}`);
  };
}

/** The language of the text that was refused, if one was. */
export const languageAtFault = (error: unknown): Language | undefined =>
  LANGUAGES.find((language) => fieldOf(error)?.endsWith(`.${language}`));
