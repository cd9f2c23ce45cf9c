import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Level, saveLevel } from "@/api/staff/memberships";
import { vatClassesQuery } from "@/api/staff/prices";
import { FormSheet } from "@/features/staff/counter/FormSheet";
import { Check, MoneyField } from "@/features/staff/kit/Inputs";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { SelectField, TextField } from "@/ui/Field";

const TEXTS = [
  ["name", undefined],
  ["summary", 2],
  ["benefits", 5],
] as const;
const FLAGS = ["onSale", "renewable", "loginRequired"] as const;

export function LevelSheet({ level, onDismiss }: { level: Level | undefined; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-memberships", "staff"]);
  const classes = useQuery(vatClassesQuery).data?.map(({ name }) => name);
  const [draft, setDraft] = useState({
    name: level?.name ?? {},
    summary: level?.summary ?? {},
    benefits: level?.benefits ?? {},
    price: level?.price,
    months: String(level?.months ?? 12),
    vatClass: level?.vatClass ?? "standard",
    onSale: level?.onSale ?? true,
    renewable: level?.renewable ?? true,
    loginRequired: level?.loginRequired ?? false,
  });
  const change = (changed: Partial<typeof draft>) => setDraft({ ...draft, ...changed });
  const saving = useMutation({
    mutationFn: () => saveLevel(level, { ...draft, price: draft.price ?? 0, months: Number(draft.months) }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error);
  const shown = ["name", "summary", "benefits", "price", "months"].some(refusal);
  return (
    <FormSheet
      title={level?.label ?? t("levels.new")}
      action={t("staff:common.save")}
      sending={saving}
      error={shown ? undefined : saving.error}
      onDismiss={onDismiss}
    >
      <LanguageChips value={language} onChange={setLanguage} sample={draft.name} />
      {TEXTS.map(([field, rows]) => (
        <TextsField
          key={field}
          label={t(`levels.${field}`)}
          rows={rows}
          language={language}
          value={draft[field]}
          error={refusal(field)}
          onChange={(value) => change({ [field]: value })}
        />
      ))}
      <Fields>
        <MoneyField
          required
          label={t("levels.price")}
          value={draft.price}
          error={refusal("price")}
          onChange={(price) => change({ price })}
        />
        <TextField
          required
          type="number"
          min={1}
          max={120}
          label={t("levels.months")}
          value={draft.months}
          error={refusal("months")}
          onChange={({ target }) => change({ months: target.value })}
        />
        <SelectField
          label={t("levels.vatClass")}
          value={draft.vatClass}
          onChange={({ target }) => change({ vatClass: target.value })}
        >
          {(classes ?? [draft.vatClass]).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
      </Fields>
      {level && <Hint>{t("levels.priceHint")}</Hint>}
      {FLAGS.map((flag) => (
        <Check
          key={flag}
          label={t(`levels.${flag}`)}
          hint={t(`levels.${flag}Hint`)}
          checked={draft[flag]}
          onChange={({ target }) => change({ [flag]: target.checked })}
        />
      ))}
    </FormSheet>
  );
}
