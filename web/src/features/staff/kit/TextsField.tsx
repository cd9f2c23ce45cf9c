import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { LANGUAGE_NAMES, type Language } from "@/lib/language";
import { SelectField, TextField } from "@/ui/Field";
import { TextArea } from "./Inputs";

/** One string per language. Under "" stands a text for every language that has none. */
export type Texts = Record<string, string>;

/** Chooses the language that a form's TextsFields show. */
export function TextLanguage({
  value,
  onChange,
}: {
  value: Language;
  onChange: (language: Language) => void;
}) {
  const { t } = useTranslation("staff");
  return (
    <SelectField
      label={t("common.textLanguage")}
      value={value}
      onChange={({ target }) => onChange(target.value as Language)}
    >
      {useVenue().locales.map(({ code }) => (
        <option key={code} value={code}>
          {LANGUAGE_NAMES[code]}
        </option>
      ))}
    </SelectField>
  );
}

interface Props {
  label: string;
  language: Language;
  value: Texts;
  onChange: (value: Texts) => void;
  /** More than one line. */
  rows?: number;
  error?: string;
}

/** Edits one language of a text. Where that is empty, another language's words show through. */
export function TextsField({ language, value, onChange, rows, ...rest }: Props) {
  const props = {
    ...rest,
    lang: language,
    value: value[language] ?? "",
    placeholder: value[""] || value.en || Object.values(value).find(Boolean),
    onChange({ target }: { target: { value: string } }) {
      const { [language]: _, ...others } = value;
      onChange(target.value === "" ? others : { ...others, [language]: target.value });
    },
  };
  return rows ? <TextArea rows={rows} {...props} /> : <TextField {...props} />;
}
