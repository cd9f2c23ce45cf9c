import { useTranslation } from "react-i18next";
import type { Dedication } from "@/api/giving";

/** The parts of a dedication that are given, in words. */
export function useDedicationText(): (dedication: Dedication) => string[] {
  const { t } = useTranslation("giving");
  return ({ anonymous, recognitionName, tribute, tributeName }) =>
    [
      anonymous && t("given.anonymous"),
      recognitionName && t("given.as", { name: recognitionName }),
      tribute && t(`tribute.${tribute}`, { name: tributeName }),
    ].filter((part) => typeof part === "string");
}
