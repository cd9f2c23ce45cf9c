import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Choice, type Plan, type PlanContent, savePlan } from "@/api/staff/prepaid";
import { vatClassesQuery } from "@/api/staff/prices";
import { CountField, ItemSheet, useRefusal } from "@/features/staff/extras/ItemParts";
import { Check, MoneyField, TimeField } from "@/features/staff/kit/Inputs";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { Chip, Chips } from "@/ui/Chips";
import { SelectField } from "@/ui/Field";

type Numbers = "price" | "vouchers" | "months";
type Draft = Omit<PlanContent, Numbers> & Partial<Pick<PlanContent, Numbers>>;

const LIMITS = ["eventIds", "bands", "priceTypeIds"] as const;
type Limit = (typeof LIMITS)[number];

interface Props {
  plan: Plan | undefined;
  choices: Record<Limit, Choice[]>;
  onDismiss: () => void;
}

export function PlanSheet({ plan, choices, onDismiss }: Props) {
  const { t } = useTranslation(["staff-prepaid", "staff-extras"]);
  const classes = useSuspenseQuery(vatClassesQuery).data.map(({ name }) => name);
  const [draft, setDraft] = useState((): Draft => {
    if (!plan) {
      const vatClass = classes.find((name) => name === "admission") ?? classes[0] ?? "";
      return {
        name: {},
        description: {},
        months: 12,
        vatClass,
        eventIds: [],
        bands: [],
        priceTypeIds: [],
        onSale: true,
      };
    }
    const { id: _id, label: _label, version: _version, ended: _ended, sold: _sold, ...content } = plan;
    return content;
  });
  const change = (to: Partial<Draft>) => setDraft({ ...draft, ...to });
  const { price = 0, vouchers = 0, months = 0 } = draft;
  const saving = useMutation({
    mutationFn: () => savePlan(plan, { ...draft, price, vouchers, months }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusal(saving.error);
  const texts = (field: "name" | "description", rows?: number) => (
    <TextsField
      {...{ language, rows }}
      label={t(`staff-extras:${field}`)}
      value={draft[field]}
      onChange={(value) => change({ [field]: value })}
      error={refusal(field)}
    />
  );
  const count = (field: "vouchers" | "months") => (
    <CountField
      required
      label={t(field)}
      value={draft[field]}
      onChange={(value) => change({ [field]: value })}
      error={refusal(field)}
    />
  );

  return (
    <ItemSheet title={plan?.label ?? t("new")} sending={saving} onDismiss={onDismiss}>
      <LanguageChips value={language} onChange={setLanguage} sample={draft.name} />
      {texts("name")}
      {texts("description", 2)}
      <Fields>
        {count("vouchers")}
        <MoneyField
          required
          label={t("staff-extras:price")}
          value={draft.price}
          onChange={(to) => change({ price: to })}
        />
        {count("months")}
        <TimeField label={t("endsAt")} value={draft.endsAt} onChange={(endsAt) => change({ endsAt })} />
      </Fields>
      <SelectField
        label={t("staff-extras:vatClass")}
        value={draft.vatClass}
        onChange={({ target }) => change({ vatClass: target.value })}
      >
        {classes.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <Hint>{t("vatHint")}</Hint>
      {LIMITS.map((limit) => (
        <LimitField
          key={limit}
          limit={limit}
          choices={choices[limit]}
          value={draft[limit]}
          onChange={(value) => change({ [limit]: value })}
        />
      ))}
      {plan && plan.sold > 0 && <Hint>{t("soldHint")}</Hint>}
      <Check
        label={t("staff-extras:onSale")}
        checked={draft.onSale}
        onChange={({ target }) => change({ onSale: target.checked })}
      />
    </ItemSheet>
  );
}

/** One list of a pricing structure. An empty one is no limit, so it is sent only if "all" is ticked. */
function LimitField(props: {
  limit: Limit;
  choices: Choice[];
  value: string[];
  onChange: (to: string[]) => void;
}) {
  const { limit, choices, value, onChange } = props;
  const { t } = useTranslation("staff-prepaid");
  const [all, setAll] = useState(value.length === 0);
  const gone = value.filter((id) => !choices.some((choice) => choice.id === id));
  return (
    <>
      <Check
        label={t(`all.${limit}`)}
        checked={all}
        onChange={({ target }) => {
          setAll(target.checked);
          onChange([]);
        }}
      />
      {!all && (
        <Chips legend={t(`only.${limit}`)}>
          {[...choices, ...gone.map((id) => ({ id, name: t("gone", { id }) }))].map(({ id, name }, at) => (
            <Chip
              key={id}
              type="checkbox"
              required={at === 0 && value.length === 0}
              checked={value.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...value, id] : value.filter((other) => other !== id))
              }
            >
              {name}
            </Chip>
          ))}
        </Chips>
      )}
    </>
  );
}
