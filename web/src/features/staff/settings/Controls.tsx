import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Settings, uploadLogo } from "@/api/staff/settings";
import { useVenue } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { FileButton } from "@/features/staff/kit/FileButton";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Stack } from "@/features/staff/kit/Layout";
import { TextLanguage, type Texts, TextsField } from "@/features/staff/kit/TextsField";
import { LANGUAGE_NAMES } from "@/lib/language";
import { Button } from "@/ui/Button";
import { FieldError, TextField } from "@/ui/Field";
import type { Bound } from "./fields";
import { OrderList } from "./OrderList";
import styles from "./Settings.module.css";
import type { Choice } from "./useChoices";

export function SomeOf({ label, value, error, onChange, choices }: Bound<string[]> & { choices: Choice[] }) {
  const id = useId();
  const toggled = (item: string) =>
    choices.map((choice) => choice.value).filter((other) => value.includes(other) !== (other === item));
  return (
    <fieldset className={styles.some} aria-describedby={error && id}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Check
          key={choice.value}
          label={choice.label}
          checked={value.includes(choice.value)}
          onChange={() => onChange(toggled(choice.value))}
        />
      ))}
      <FieldError id={id} message={error} />
    </fieldset>
  );
}

export function LogoControl({ label, value, error, onChange }: Bound<string>) {
  const { t } = useTranslation("staff-settings");
  const id = useId();
  const upload = useMutation({ mutationFn: uploadLogo, onSuccess: ({ url }) => onChange(url) });
  return (
    <fieldset className={styles.some}>
      <legend>{label}</legend>
      <Actions>
        {value && <img className={styles.logo} src={value} alt={label} />}
        <FileButton accept=".svg,.png,.jpg,.jpeg,.webp" busy={upload.isPending} onFile={upload.mutate}>
          {t("logo.choose")}
        </FileButton>
        {value && (
          <Button look="quiet" onClick={() => onChange("")}>
            {t("logo.remove")}
          </Button>
        )}
      </Actions>
      <Failure error={upload.error} />
      <FieldError id={id} message={error} />
    </fieldset>
  );
}

/** A long text, one language at a time. */
export function InLanguages({ rows, ...bound }: Bound<Texts> & { rows: number }) {
  const [language, setLanguage] = useState(useVenue().locales[0]?.code ?? "sv");
  return (
    <Stack>
      <div className={styles.narrow}>
        <TextLanguage value={language} onChange={setLanguage} />
      </div>
      <TextsField {...bound} language={language} rows={rows} />
    </Stack>
  );
}

type Locales = Settings["locales"];

export function LocalesControl({ value, onChange, all, ...bound }: Bound<Locales> & { all: Locales }) {
  const { t } = useTranslation("staff-settings");
  const setDomain = (code: string, domain: string) =>
    onChange(
      value.map((locale) => (locale.code === code ? { ...locale, domain: domain || undefined } : locale)),
    );
  return (
    <Stack>
      <OrderList
        {...bound}
        choices={all.map(({ code }) => ({ value: code, label: LANGUAGE_NAMES[code] }))}
        rule={(codes) => codes.length > 0}
        value={value.map(({ code }) => code)}
        onChange={(codes) =>
          onChange(codes.flatMap((code) => [...value, ...all].find((locale) => locale.code === code) ?? []))
        }
      />
      <details className={styles.more} open={value.some(({ domain }) => domain) || undefined}>
        <summary>{t("domains")}</summary>
        <Fields>
          {value.map(({ code, domain = "" }) => (
            <TextField
              key={code}
              label={LANGUAGE_NAMES[code]}
              inputMode="url"
              placeholder="https://"
              value={domain}
              onChange={({ target }) => setDomain(code, target.value)}
            />
          ))}
        </Fields>
      </details>
    </Stack>
  );
}
