import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { SUPPLEMENT_TYPES, type SupplementType } from "@/api/extras";
import { type Supplement, type SupplementContent, saveSupplement } from "@/api/staff/extras";
import { useFormats, useVenue } from "@/api/venue";
import { Check, MoneyField } from "@/features/staff/kit/Inputs";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { Chip, Chips } from "@/ui/Chips";
import { SelectField } from "@/ui/Field";
import { CountField, ItemSheet, SellingFields, useNewSelling, useRefusal } from "./ItemParts";

type Draft = Omit<SupplementContent, "price"> & { price?: number };

interface Props {
  item: Supplement | undefined;
  events: { id: string; title: string }[];
  onDismiss: () => void;
}

export function SupplementSheet({ item, events, onDismiss }: Props) {
  const { t } = useTranslation("staff-extras");
  const fee = useFormats().money(useVenue().cloakroomFee);
  const selling = useNewSelling();
  const [draft, setDraft] = useState((): Draft => {
    if (!item)
      return { ...selling, type: "parking", name: {}, description: {}, instructions: {}, eventIds: [] };
    const { id: _id, label: _label, version: _version, ...content } = item;
    return { ...content, eventIds: content.eventIds.filter((id) => events.some((event) => event.id === id)) };
  });
  const [everywhere, setEverywhere] = useState(!item?.eventIds.length);
  const change = (to: Partial<Draft>) => setDraft({ ...draft, ...to });
  const saving = useMutation({
    mutationFn: () =>
      saveSupplement(item, { ...draft, price: draft.price ?? 0, eventIds: everywhere ? [] : draft.eventIds }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusal(saving.error);
  const texts = (field: "name" | "description" | "instructions", label: string, rows?: number) => (
    <TextsField
      {...{ label, language, rows }}
      value={draft[field]}
      onChange={(value) => change({ [field]: value })}
      error={refusal(field)}
    />
  );
  const cloakroom = draft.type === "cloakroom";
  const toggle = (id: string, on: boolean) =>
    change({ eventIds: on ? [...draft.eventIds, id] : draft.eventIds.filter((other) => other !== id) });

  return (
    <ItemSheet title={item?.label ?? t("supplements.new")} sending={saving} onDismiss={onDismiss}>
      <LanguageChips value={language} onChange={setLanguage} sample={draft.name} />
      {texts("name", t("name"))}
      {texts("description", t("description"), 2)}
      {texts("instructions", t("supplements.instructions"), 2)}
      <SelectField
        label={t("supplements.type")}
        value={draft.type}
        onChange={({ target }) => change({ type: target.value as SupplementType })}
      >
        {SUPPLEMENT_TYPES.map((type) => (
          <option key={type} value={type}>
            {t(`supplements.types.${type}`)}
          </option>
        ))}
      </SelectField>
      <Fields>
        <MoneyField
          required
          label={t(cloakroom ? "supplements.ownPrice" : "price")}
          value={draft.price}
          onChange={(price) => change({ price })}
        />
        <CountField
          label={t("supplements.stock")}
          placeholder={t("supplements.unlimited")}
          value={draft.stock}
          onChange={(stock) => change({ stock })}
          error={refusal("stock")}
        />
      </Fields>
      {cloakroom && <Hint>{t("supplements.cloakroomHint", { fee })}</Hint>}
      <SellingFields value={draft} onChange={change} />
      <Check
        label={t("supplements.allEvents")}
        checked={everywhere}
        onChange={({ target }) => setEverywhere(target.checked)}
      />
      {!everywhere && (
        <Chips legend={t("supplements.events")}>
          {events.map(({ id, title }, at) => (
            <Chip
              key={id}
              type="checkbox"
              required={at === 0 && draft.eventIds.length === 0}
              checked={draft.eventIds.includes(id)}
              onChange={({ target }) => toggle(id, target.checked)}
            >
              {title}
            </Chip>
          ))}
        </Chips>
      )}
    </ItemSheet>
  );
}
