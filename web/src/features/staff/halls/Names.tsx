import { useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { sitesQuery } from "@/api/staff/halls";
import { useVenue } from "@/api/venue";
import { Fields } from "@/features/staff/kit/Layout";
import { type Texts, TextsField } from "@/features/staff/kit/TextsField";
import { LANGUAGE_NAMES } from "@/lib/language";
import { SelectField, TextField } from "@/ui/Field";
import styles from "./Halls.module.css";

interface Props {
  value: Texts;
  onChange: (names: Texts) => void;
  error?: string;
}

/** One name for every language, and others for the languages that want their own. */
export function NamesField({ value, onChange, error }: Props) {
  const { t } = useTranslation("staff-halls");
  const { locales } = useVenue();
  // A name that was only ever given by language is edited as that of the venue's first.
  const first = locales[0]?.code ?? "sv";
  const main = first in value && !("" in value) ? first : "";
  const others = locales.filter(({ code }) => code !== main);
  return (
    <>
      <TextField
        label={t("name")}
        maxLength={100}
        error={error}
        value={value[main] ?? ""}
        onChange={({ target }) => onChange({ ...value, [main]: target.value })}
      />
      {locales.length > 1 && (
        <details className={styles.more}>
          <summary>{t("otherLanguages")}</summary>
          <Fields>
            {others.map(({ code }) => (
              <TextsField
                key={code}
                label={LANGUAGE_NAMES[code]}
                language={code}
                value={value}
                onChange={onChange}
              />
            ))}
          </Fields>
        </details>
      )}
    </>
  );
}

export function SiteField({ value, onChange }: { value: string; onChange: (slug: string) => void }) {
  const { t } = useTranslation("staff-halls");
  return (
    <SelectField label={t("site")} value={value} onChange={({ target }) => onChange(target.value)}>
      {useSuspenseQuery(sitesQuery).data.items.map(({ slug, name }) => (
        <option key={slug} value={slug}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
