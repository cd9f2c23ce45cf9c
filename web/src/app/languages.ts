import i18next from "i18next";
import { queryClient } from "@/api/client";
import {
  chooseLanguage,
  type Language,
  type Locale,
  rememberedLanguage,
  rememberLanguage,
  thisReader,
} from "@/lib/language";

export async function switchLanguage(language: Language): Promise<void> {
  rememberLanguage(language);
  await i18next.changeLanguage(language);
  await queryClient.invalidateQueries({ refetchType: "all" });
}

/** The first texts are fetched before the venue's languages are known, so the guess may have to be corrected. */
export async function settleLanguage(locales: readonly Locale[]): Promise<void> {
  const language = chooseLanguage(thisReader(), locales);
  // The server reads the cookie first, so it must not disagree.
  if (![language, ""].includes(rememberedLanguage(document.cookie))) rememberLanguage(language);
  if (language === i18next.language) return;
  await i18next.changeLanguage(language);
  void queryClient.invalidateQueries({ queryKey: ["basket"] });
}
