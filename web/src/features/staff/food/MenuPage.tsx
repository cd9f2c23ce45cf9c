import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { type Menu, saveMenu, setupQuery } from "@/api/staff/food";
import { EditForm } from "@/features/staff/events/EditForm";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { CategoryPanel, newCategory, type TypedCategory } from "./CategoryPanel";
import { OnlyAt, SomeOf, useLabel, WholeField } from "./Controls";

interface Typed extends Omit<Menu, "lastOrderMinutes" | "categories"> {
  lastOrderMinutes: number | undefined;
  categories: TypedCategory[];
}

const BLANK: Typed = {
  name: {},
  onSale: true,
  lastOrderMinutes: 120,
  pointIds: [],
  categories: [newCategory()],
};

export function MenuPage() {
  const { t } = useTranslation("staff-food");
  const id = useId();
  const label = useLabel();
  const navigate = useNavigate();
  const { menuId } = useParams({ from: "/staff/food/menus/$menuId" });
  const { menus, points, halls } = useSuspenseQuery(setupQuery).data;
  const { version = 0, ...stored }: Typed = menus.find((menu) => menu.id === menuId) ?? BLANK;
  const draft = useDraft<Typed>(stored, version);
  const menu = draft.value;
  const change = (changes: Partial<Typed>) => draft.set({ ...menu, ...changes });
  const saving = useMutation({
    mutationFn: () =>
      saveMenu({
        ...menu,
        version: draft.version,
        lastOrderMinutes: menu.lastOrderMinutes ?? 0,
        categories: menu.categories.map((category) => ({
          ...category,
          items: category.items.map((item) => ({ ...item, price: item.price ?? 0 })),
        })),
      }),
    async onSuccess({ id = "" }) {
      if (id === menuId) return draft.discard();
      await navigate({ to: "/staff/food", replace: true, ignoreBlocker: true });
    },
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error);

  return (
    <StaffPage
      title={label(stored.name) || t("menus.new")}
      above={<Link to="/staff/food">{t("title")}</Link>}
    >
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        <LanguageChips value={language} onChange={setLanguage} sample={menu.name} />
        <Split>
          <Panel title={t("menus.about")}>
            <TextsField
              label={t("menus.name")}
              language={language}
              value={menu.name}
              error={refusal("name")}
              onChange={(name) => change({ name })}
            />
            <TextsField
              label={t("description")}
              rows={2}
              language={language}
              value={menu.description ?? {}}
              error={refusal("description")}
              onChange={(description) => change({ description })}
            />
            <WholeField
              label={t("menus.lastOrder")}
              value={menu.lastOrderMinutes}
              error={refusal("lastOrderMinutes")}
              onChange={(lastOrderMinutes) => change({ lastOrderMinutes })}
            />
            <Check
              label={t("onSale")}
              checked={menu.onSale}
              onChange={({ target }) => change({ onSale: target.checked })}
            />
          </Panel>
          <Panel title={t("offered")}>
            <SomeOf
              label={t("points.title")}
              hint={t("menus.pointsHint")}
              choices={points.map(({ id = "", name, hallId }) => ({
                id,
                name: label(name),
                hint: halls.find((hall) => hall.id === hallId)?.name,
              }))}
              value={menu.pointIds}
              error={refusal("pointIds")}
              onChange={(pointIds) => change({ pointIds })}
            />
            <OnlyAt
              value={menu.performanceIds ?? []}
              error={refusal("performanceIds")}
              onChange={(performanceIds) => change({ performanceIds })}
            />
          </Panel>
        </Split>
        {menu.categories.map((_, index) => (
          <CategoryPanel
            key={index}
            categories={menu.categories}
            index={index}
            language={language}
            refusal={(field) => refusal(`categories.${index}.${field}`)}
            onChange={(categories) => change({ categories })}
          />
        ))}
        <Actions>
          <Button onClick={() => change({ categories: [...menu.categories, newCategory()] })}>
            {t("categories.add")}
          </Button>
          <FieldError id={id} message={menu.categories.length === 0 ? refusal("categories") : undefined} />
        </Actions>
      </EditForm>
    </StaffPage>
  );
}
