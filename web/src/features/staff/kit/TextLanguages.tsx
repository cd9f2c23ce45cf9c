import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { LANGUAGE_NAMES, type Language } from "@/lib/language";
import { Chip, Chips } from "@/ui/Chips";
import type { Texts } from "./TextsField";
import { languageAtFault } from "./useRefusals";

/** The language that a form's texts are shown in. It turns to one whose text was refused. */
export function useTextLanguage(error: unknown) {
  const [language, setLanguage] = useState<Language>(useVenue().locales[0]?.code ?? "sv");
  useEffect(() => setLanguage((shown) => languageAtFault(error) ?? shown), [error]);
  return [language, setLanguage] as const;
}

/** Marks the languages that `sample` is written in. */
export function LanguageChips(props: {
  value: Language;
  onChange: (value: Language) => void;
  sample: Texts;
}) {
  const { t } = useTranslation("staff");
  return (
    <Chips legend={t("common.textLanguage")}>
      {useVenue().locales.map(({ code }) => (
        <Chip
          key={code}
          type="radio"
          name="language"
          checked={props.value === code}
          onChange={() => props.onChange(code)}
        >
          <span lang={code}>{LANGUAGE_NAMES[code]}</span>
          {props.sample[code] && <span aria-hidden="true">•</span>}
        </Chip>
      ))}
    </Chips>
  );
}
