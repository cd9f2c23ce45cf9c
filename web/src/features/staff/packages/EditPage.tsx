import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, notFound, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { reloadProgramme } from "@/api/staff/events";
import {
  deletePackage,
  type PackageContent,
  type StaffPackage,
  savePackage,
  staffPackagesQuery,
} from "@/api/staff/packages";
import { CountField } from "@/features/staff/extras/ItemParts";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Check, MoneyField, TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Hint, Panel, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { LeaveGuard } from "@/features/staff/kit/LeaveGuard";
import { TextLanguage, TextsField } from "@/features/staff/kit/TextsField";
import type { Language } from "@/lib/language";
import { Button } from "@/ui/Button";
import { ConcertFields } from "./ConcertFields";
import { TYPES } from "./PackagesPage";
import { PriceFields } from "./PriceFields";

function contentOf(item: StaffPackage): PackageContent {
  const { id, version, label, renewUntil, purchases, places, ...content } = item;
  return content;
}

export function EditPage() {
  const { packageId } = useParams({ strict: false });
  const search = useSearch({ strict: false });
  const { data: all } = useSuspenseQuery(staffPackagesQuery);
  const item = all.find(({ id }) => id === packageId);
  if (item) return <Form key={`${item.id} ${item.version}`} item={item} start={contentOf(item)} />;
  if (packageId !== "new") throw notFound();
  const previous = all.find(({ id }) => id === search.previous);
  const type = TYPES.find((known) => known === search.type) ?? "package";
  const blank = { concerts: [], published: false, saleFrom: undefined, saleUntil: undefined };
  const start: PackageContent = previous
    ? { ...contentOf(previous), ...blank, previousId: previous.id }
    : { type, name: {}, description: {}, exchangeHours: 24, ...blank };
  return <Form key={`${type} ${previous?.id}`} start={start} />;
}

function Form({ item, start }: { item?: StaffPackage; start: PackageContent }) {
  const { t, i18n } = useTranslation(["staff-packages", "staff"]);
  const navigate = useNavigate();
  const { data: all } = useSuspenseQuery(staffPackagesQuery);
  const [value, setValue] = useState(start);
  const [language, setLanguage] = useState<Language>(i18n.language === "sv" ? "sv" : "en");
  const [deleting, setDeleting] = useState(false);
  const set = (change: Partial<PackageContent>) => setValue({ ...value, ...change });
  const toList = () => navigate({ to: "/staff/packages", ignoreBlocker: true });
  const save = useMutation({
    mutationFn: () => savePackage(item, value),
    onSuccess({ items }) {
      const packageId = !item && value.previousId && items.at(-1)?.id;
      if (!packageId) return toList();
      return navigate({
        to: "/staff/packages/$packageId/subscribers",
        params: { packageId },
        ignoreBlocker: true,
      });
    },
  });
  const remove = useMutation({ mutationFn: deletePackage, onSuccess: toList });
  const { type, memberIds = [] } = value;
  const previous = all.find(({ id }) => id === value.previousId);

  return (
    <StaffPage
      title={item?.label ?? t(`new.${type}`)}
      above={
        <Link to="/staff/packages" activeOptions={{ exact: true }}>
          {t("staff:menu.packages")}
        </Link>
      }
      lead={previous ? t("follows", { name: previous.label }) : t(`about.${type}`)}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Stack>
          <Panel title={t("texts")}>
            <Fields>
              <TextsField
                label={t("name")}
                language={language}
                value={value.name}
                onChange={(name) => set({ name })}
              />
              <TextLanguage value={language} onChange={setLanguage} />
            </Fields>
            <TextsField
              label={t("description")}
              rows={3}
              language={language}
              value={value.description}
              onChange={(description) => set({ description })}
            />
          </Panel>
          {type === "super" ? (
            <Panel title={t("members")}>
              <Fields>
                {all
                  .filter((other) => other.type === "package" || other.type === "series")
                  .map(({ id, label }) => (
                    <Check
                      key={id}
                      label={label}
                      checked={memberIds.includes(id)}
                      onChange={({ target }) =>
                        set({
                          memberIds: target.checked
                            ? [...memberIds, id]
                            : memberIds.filter((it) => it !== id),
                        })
                      }
                    />
                  ))}
              </Fields>
            </Panel>
          ) : (
            <ConcertFields value={value} onChange={set} />
          )}
          {type === "package" || type === "series" ? (
            <PriceFields value={value} onChange={set} />
          ) : (
            <Panel title={t("discount")}>
              <Fields>
                <CountField
                  label={t(`least.${type}`)}
                  required
                  value={value.least}
                  onChange={(least) => set({ least })}
                />
                <MoneyField
                  label={t("percent")}
                  required
                  value={value.discount}
                  onChange={(discount) => set({ discount })}
                />
              </Fields>
              {type === "flex" && (
                <Check
                  label={t("subscription")}
                  hint={t("subscriptionHint")}
                  checked={value.subscription ?? false}
                  onChange={({ target }) => set({ subscription: target.checked })}
                />
              )}
            </Panel>
          )}
          <Panel title={t("sale")}>
            <Fields>
              <TimeField
                label={t("saleFrom")}
                value={value.saleFrom}
                onChange={(saleFrom) => set({ saleFrom })}
              />
              <TimeField
                label={t("saleUntil")}
                value={value.saleUntil}
                onChange={(saleUntil) => set({ saleUntil })}
              />
              {(type === "series" || (type === "flex" && value.subscription)) && (
                <CountField
                  label={t("exchangeHours")}
                  value={value.exchangeHours}
                  onChange={(exchangeHours) => set({ exchangeHours })}
                />
              )}
            </Fields>
            <Hint>{t("saleHint")}</Hint>
            <Check
              label={t("published")}
              checked={value.published}
              onChange={({ target }) => set({ published: target.checked })}
            />
          </Panel>
          <Failure error={save.error} />
          <Actions>
            <Button type="submit" look="main" busy={save.isPending}>
              {t("staff:common.save")}
            </Button>
            {codeOf(save.error) === "edit_conflict" && (
              <Button onClick={reloadProgramme}>{t("staff:common.loadLatest")}</Button>
            )}
            {item && (
              <Button look="quiet" onClick={() => setDeleting(true)}>
                {t("staff:common.delete")}
              </Button>
            )}
          </Actions>
        </Stack>
      </form>
      <LeaveGuard unsaved={value !== start && JSON.stringify(value) !== JSON.stringify(start)} />
      {deleting && item && (
        <Confirm
          title={t("deleteTitle", { name: item.label })}
          action={t("staff:common.delete")}
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate(item)}
          onDismiss={() => setDeleting(false)}
        >
          <p>{t("deleteText")}</p>
        </Confirm>
      )}
    </StaffPage>
  );
}
