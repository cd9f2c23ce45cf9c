import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Category, Item } from "@/api/staff/food";
import { RowButtons, withRow } from "@/features/staff/events/Rows";
import { Check, MoneyField } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Panel } from "@/features/staff/kit/Layout";
import { TextsField } from "@/features/staff/kit/TextsField";
import type { Refusals } from "@/features/staff/kit/useRefusals";
import type { Language } from "@/lib/language";
import { newId } from "@/lib/newId";
import { Button } from "@/ui/Button";
import { FieldError, SelectField } from "@/ui/Field";
import { useLabel, VatField } from "./Controls";
import styles from "./Menu.module.css";

type TypedItem = Omit<Item, "price"> & { price: number | undefined };
export type TypedCategory = Omit<Category, "items"> & { items: TypedItem[] };

const RULES = ["any", "each", "eachOrNone"] as const;

const newItem = (vatClass = "food"): TypedItem => ({ id: newId(), name: {}, price: undefined, vatClass });
export const newCategory = (): TypedCategory => ({ name: {}, rule: "any", items: [newItem()] });

interface Props {
  categories: TypedCategory[];
  index: number;
  language: Language;
  /** For the fields within this category. */
  refusal: Refusals;
  onChange: (categories: TypedCategory[]) => void;
}

export function CategoryPanel({ categories, index, language, refusal, onChange }: Props) {
  const { t } = useTranslation("staff-food");
  const id = useId();
  const label = useLabel();
  const category = categories[index];
  if (!category) return null;
  const { items } = category;
  const title = label(category.name) || t("categories.numbered", { number: index + 1 });
  const change = (changes: Partial<TypedCategory>) =>
    onChange(withRow(categories, index, { ...category, ...changes }));

  return (
    <Panel
      title={title}
      actions={<RowButtons ordered name={title} rows={categories} index={index} onChange={onChange} />}
    >
      <Fields>
        <TextsField
          label={t("categories.name")}
          language={language}
          value={category.name}
          error={refusal("name")}
          onChange={(name) => change({ name })}
        />
        <SelectField
          label={t("categories.rule")}
          value={category.rule}
          onChange={({ target }) => change({ rule: target.value as Category["rule"] })}
        >
          {RULES.map((rule) => (
            <option key={rule} value={rule}>
              {t(`categories.rules.${rule}`)}
            </option>
          ))}
        </SelectField>
      </Fields>
      {items.map((item, at) => {
        const name = label(item.name) || t("items.numbered", { number: at + 1 });
        const edit = (changes: Partial<TypedItem>) =>
          change({ items: withRow(items, at, { ...item, ...changes }) });
        const error = (field: string) => refusal(`items.${at}.${field}`);
        return (
          <fieldset key={item.id} className={styles.item} aria-label={name}>
            <TextsField
              label={t("items.name")}
              language={language}
              value={item.name}
              error={error("name")}
              onChange={(name) => edit({ name })}
            />
            <TextsField
              label={t("description")}
              language={language}
              value={item.description ?? {}}
              error={error("description")}
              onChange={(description) => edit({ description })}
            />
            <MoneyField
              required
              label={t("items.price")}
              value={item.price}
              error={error("price")}
              onChange={(price) => edit({ price })}
            />
            <VatField
              value={item.vatClass}
              error={error("vatClass")}
              onChange={(vatClass) => edit({ vatClass })}
            />
            <div className={styles.end}>
              <Check
                label={t("items.soldOut")}
                checked={item.soldOut ?? false}
                onChange={({ target }) => edit({ soldOut: target.checked })}
              />
              <RowButtons
                ordered
                name={name}
                rows={items}
                index={at}
                onChange={(items) => change({ items })}
              />
            </div>
          </fieldset>
        );
      })}
      <Actions>
        <Button onClick={() => change({ items: [...items, newItem(items.at(-1)?.vatClass)] })}>
          {t("items.add")}
        </Button>
        <FieldError id={id} message={items.length === 0 ? refusal("items") : undefined} />
      </Actions>
    </Panel>
  );
}
