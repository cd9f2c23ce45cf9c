import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Point, type Setup, type Sitting, savePoint, saveSitting } from "@/api/staff/food";
import { FormDialog } from "@/features/staff/events/FormDialog";
import { fieldOf } from "@/features/staff/kit/Failure";
import { Check, MoneyField } from "@/features/staff/kit/Inputs";
import { Fields } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { SelectField } from "@/ui/Field";
import { OnlyAt, SomeOf, useLabel, VatField, WholeField } from "./Controls";

interface Props<T> {
  stored: T;
  halls: Setup["halls"];
  onDismiss: () => void;
}

export function PointDialog({ stored, halls, onDismiss }: Props<Point>) {
  const { t } = useTranslation(["staff-food", "staff"]);
  const label = useLabel();
  const [point, setPoint] = useState(stored);
  const change = (changes: Partial<Point>) => setPoint({ ...point, ...changes });
  const saving = useMutation({ mutationFn: () => savePoint(point), onSuccess: onDismiss });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error);
  const { sections = [] } = point;
  const known = halls.find(({ id }) => id === point.hallId)?.sections ?? [];

  return (
    <FormDialog
      title={label(stored.name) || t("points.new")}
      action={t("staff:common.save")}
      busy={saving.isPending}
      error={refusal("name") || refusal("sections") ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      <LanguageChips value={language} onChange={setLanguage} sample={point.name} />
      <TextsField
        label={t("name")}
        language={language}
        value={point.name}
        error={refusal("name")}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label={t("hall")}
        value={point.hallId}
        onChange={({ target }) => change({ hallId: target.value, sections: [] })}
      >
        {known.length === 0 && <option value={point.hallId}>{t("staff:common.choose")}</option>}
        {halls.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SomeOf
        label={t("points.sections")}
        hint={t("points.sectionsHint")}
        choices={[...new Set([...known, ...sections])].map((name) => ({ id: name, name }))}
        value={sections}
        error={refusal("sections")}
        onChange={(sections) => change({ sections })}
      />
    </FormDialog>
  );
}

type Numbers = "minutesBefore" | "capacity" | "price";

export function SittingDialog({ stored, halls, onDismiss }: Props<Sitting>) {
  const { t } = useTranslation(["staff-food", "staff"]);
  const label = useLabel();
  const [sitting, setSitting] = useState<Omit<Sitting, Numbers> & Partial<Pick<Sitting, Numbers>>>(stored);
  const change = (changes: Partial<Sitting>) => setSitting({ ...sitting, ...changes });
  const { minutesBefore = 0, capacity = 0, price = 0 } = sitting;
  const hallIds = sitting.hallIds.filter((id) => halls.some((hall) => hall.id === id));
  const saving = useMutation({
    mutationFn: () => saveSitting({ ...sitting, minutesBefore, capacity, price, hallIds }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error);

  return (
    <FormDialog
      title={label(stored.name) || t("sittings.new")}
      action={t("staff:common.save")}
      busy={saving.isPending}
      error={fieldOf(saving.error) ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      <LanguageChips value={language} onChange={setLanguage} sample={sitting.name} />
      <TextsField
        label={t("name")}
        language={language}
        value={sitting.name}
        error={refusal("name")}
        onChange={(name) => change({ name })}
      />
      <TextsField
        label={t("description")}
        rows={2}
        language={language}
        value={sitting.description ?? {}}
        error={refusal("description")}
        onChange={(description) => change({ description })}
      />
      <Fields>
        <WholeField
          label={t("sittings.minutesBefore")}
          value={sitting.minutesBefore}
          error={refusal("minutesBefore")}
          onChange={(minutesBefore) => change({ minutesBefore })}
        />
        <WholeField
          label={t("sittings.capacity")}
          value={sitting.capacity}
          error={refusal("capacity")}
          onChange={(capacity) => change({ capacity })}
        />
        <MoneyField
          label={t("sittings.price")}
          value={sitting.price}
          error={refusal("price")}
          onChange={(price) => change({ price })}
        />
        <VatField
          value={sitting.vatClass}
          error={refusal("vatClass")}
          onChange={(vatClass) => change({ vatClass })}
        />
      </Fields>
      <SomeOf
        label={t("halls")}
        choices={halls}
        value={hallIds}
        error={refusal("hallIds")}
        onChange={(hallIds) => change({ hallIds })}
      />
      <OnlyAt
        value={sitting.performanceIds ?? []}
        error={refusal("performanceIds")}
        onChange={(performanceIds) => change({ performanceIds })}
      />
      <Check
        label={t("onSale")}
        checked={sitting.onSale}
        onChange={({ target }) => change({ onSale: target.checked })}
      />
    </FormDialog>
  );
}
