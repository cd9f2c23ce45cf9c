import { useSuspenseQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { type PriceType, priceTypesQuery } from "@/api/staff/prices";
import type { PromoTerms } from "@/api/staff/promotions";
import { Check, MoneyField, TimeField } from "@/features/staff/kit/Inputs";
import { Fields, Hint, Panel, Split, Stack } from "@/features/staff/kit/Layout";
import type { Refusals } from "@/features/staff/kit/useRefusals";
import { Chip, Chips } from "@/ui/Chips";
import { FieldError, TextField } from "@/ui/Field";
import { ScopeFields, toggled } from "./ScopeFields";

interface Props {
  value: PromoTerms;
  onChange: (value: PromoTerms) => void;
  refusal: Refusals;
}

export function CodeFields({ value, onChange, refusal }: Props) {
  const { t } = useTranslation("staff-promotions");
  const id = useId();
  const types = useSuspenseQuery(priceTypesQuery).data.filter(({ modes }) => modes.includes("general"));
  const [preferred, setPreferred] = useState<"percent" | "amount" | "none">(
    value.code === "" ? "percent" : value.amount ? "amount" : value.percent ? "percent" : "none",
  );
  const discount = value.amount ? "amount" : value.percent ? "percent" : preferred;
  const set = (change: Partial<PromoTerms>) => onChange({ ...value, ...change });
  const whole = (name: "percent" | "mostUses" | "mostPerCustomer", max: number) => (
    <TextField
      type="number"
      min={1}
      max={max}
      required={name === "percent"}
      placeholder={name === "percent" ? undefined : t("form.noLimit")}
      label={t(`form.${name}`)}
      error={refusal(name)}
      value={value[name] ?? ""}
      onChange={({ target }) => set({ [name]: Number(target.value) || undefined })}
    />
  );
  const flag = (name: "priority" | "ticketsOnly" | "paused") => (
    <Check
      label={t(`form.${name}`)}
      hint={t(`form.${name}Hint`)}
      checked={value[name] ?? false}
      onChange={({ target }) => set({ [name]: target.checked || undefined })}
    />
  );
  const typeChips = (name: "unlockedPriceTypeIds" | "priceTypeIds", offered: PriceType[]) => (
    <Chips legend={t(`form.${name}`)}>
      {[...new Set([...offered.map((type) => type.id), ...(value[name] ?? [])])].map((typeId) => (
        <Chip
          key={typeId}
          type="checkbox"
          checked={value[name]?.includes(typeId) ?? false}
          onChange={() => set({ [name]: toggled(value[name], typeId) })}
        >
          {types.find((type) => type.id === typeId)?.label ?? t("form.gone")}
        </Chip>
      ))}
    </Chips>
  );
  const locked = types.filter(({ onlyFor }) => onlyFor);

  return (
    <Split>
      <Stack>
        <Panel title={t("form.about")}>
          <Fields>
            <TextField
              required
              autoComplete="off"
              spellCheck={false}
              maxLength={40}
              label={t("form.code")}
              error={refusal("code")}
              value={value.code}
              onChange={({ target }) => set({ code: target.value })}
            />
            <TextField
              maxLength={200}
              label={t("form.note")}
              value={value.note ?? ""}
              onChange={({ target }) => set({ note: target.value || undefined })}
            />
          </Fields>
          <Hint>{t("form.codeHint")}</Hint>
          {flag("paused")}
        </Panel>
        <Panel title={t("form.gives")}>
          <Chips legend={t("form.discount")}>
            {(["percent", "amount", "none"] as const).map((kind) => (
              <Chip
                key={kind}
                type="radio"
                name="discount"
                checked={discount === kind}
                onChange={() => {
                  setPreferred(kind);
                  set({ amount: undefined, percent: undefined });
                }}
              >
                {t(`form.kinds.${kind}`)}
              </Chip>
            ))}
          </Chips>
          {discount === "percent" && whole("percent", 100)}
          {discount === "amount" && (
            <MoneyField
              required
              label={t("form.amount")}
              value={value.amount}
              onChange={(amount) => set({ amount })}
            />
          )}
          <FieldError id={id} message={refusal("amount")} />
          {discount !== "none" && flag("ticketsOnly")}
          {discount !== "none" && typeChips("priceTypeIds", types)}
          {flag("priority")}
          {locked.length > 0 || value.unlockedPriceTypeIds ? (
            typeChips("unlockedPriceTypeIds", locked)
          ) : (
            <Hint>{t("form.noneLocked")}</Hint>
          )}
        </Panel>
      </Stack>
      <Stack>
        <Panel title={t("scope.title")}>
          <ScopeFields value={value} onChange={set} />
        </Panel>
        <Panel title={t("form.limits")}>
          <Fields>
            <TimeField label={t("form.from")} value={value.from} onChange={(from) => set({ from })} />
            <TimeField
              label={t("form.until")}
              error={refusal("until")}
              value={value.until}
              onChange={(until) => set({ until })}
            />
          </Fields>
          <Fields>
            {whole("mostUses", 10_000_000)}
            {whole("mostPerCustomer", 10_000_000)}
          </Fields>
          <Hint>{t("form.usesHint")}</Hint>
        </Panel>
      </Stack>
    </Split>
  );
}
