import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  deletePriceType,
  type PriceType,
  priceTypesQuery,
  priceTypeUseQuery,
  savePriceType,
} from "@/api/staff/prices";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Check } from "@/features/staff/kit/Inputs";
import { Badge, Facts, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { CODE_ONLY, LockField, LockName } from "@/features/staff/promotions/LockField";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Hindered } from "./DeleteDialog";
import styles from "./Events.module.css";
import { FormDialog } from "./FormDialog";

export function PriceTypes() {
  const { t } = useTranslation(["staff-events", "staff"]);
  const { data: types } = useSuspenseQuery(priceTypesQuery);
  const [editing, setEditing] = useState<{ type?: PriceType }>();
  const [deleting, setDeleting] = useState<PriceType>();

  return (
    <Panel
      title={t("types.title")}
      actions={<Button onClick={() => setEditing({})}>{t("types.new")}</Button>}
    >
      <Table
        label={t("types.title")}
        rows={types}
        rowKey={({ id }) => id}
        empty={t("types.none")}
        columns={[
          {
            title: t("form.name"),
            cell: (type) => (
              <>
                {type.label} {type.default && <Badge>{t("types.default")}</Badge>}
                {type.needsProof && <Badge>{t("types.proof")}</Badge>}
              </>
            ),
          },
          {
            title: t("types.sold"),
            cell: ({ modes, onlyFor }) => {
              if (!modes.includes("general")) return t("types.boxOfficeOnly");
              return onlyFor ? <LockName lock={onlyFor} /> : t("types.everywhere");
            },
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (type) => (
              <div className={styles.rowButtons}>
                <Button
                  look="quiet"
                  aria-label={t("form.edit", { name: type.label })}
                  onClick={() => setEditing({ type })}
                >
                  {t("staff:common.edit")}
                </Button>
                <Button
                  look="icon"
                  aria-label={t("form.remove", { name: type.label })}
                  disabled={type.default}
                  onClick={() => setDeleting(type)}
                >
                  <Icon name="close" />
                </Button>
              </div>
            ),
          },
        ]}
      />
      {editing && <EditType type={editing.type} onDismiss={() => setEditing(undefined)} />}
      {deleting && <DeleteType type={deleting} onDismiss={() => setDeleting(undefined)} />}
    </Panel>
  );
}

function EditType({ type, onDismiss }: { type: PriceType | undefined; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-events", "staff", "staff-promotions"]);
  const [name, setName] = useState(type?.name ?? {});
  const [online, setOnline] = useState(type?.modes.includes("general") ?? true);
  const [needsProof, setNeedsProof] = useState(type?.needsProof ?? false);
  const [onlyFor, setOnlyFor] = useState(type?.onlyFor);
  const saving = useMutation({
    mutationFn: () =>
      savePriceType(type, {
        name,
        needsProof,
        onlyFor,
        modes: online ? ["general", "boxOffice"] : ["boxOffice"],
      }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error)("name");

  return (
    <FormDialog
      title={type?.label ?? t("types.new")}
      action={t("staff:common.save")}
      busy={saving.isPending}
      error={refusal ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      <LanguageChips value={language} onChange={setLanguage} sample={name} />
      <TextsField
        label={t("form.name")}
        language={language}
        value={name}
        onChange={setName}
        error={refusal}
      />
      <Check
        label={t("types.boxOfficeOnly")}
        hint={t("types.boxOfficeHint")}
        disabled={type?.default}
        checked={!online}
        onChange={({ target }) => setOnline(!target.checked)}
      />
      {online && (
        <Check
          label={t("staff-promotions:lock.some")}
          hint={t("staff-promotions:lock.someHint")}
          disabled={type?.default}
          checked={onlyFor !== undefined}
          onChange={({ target }) => setOnlyFor(target.checked ? CODE_ONLY : undefined)}
        />
      )}
      {online && onlyFor && (
        <LockField legend={t("staff-promotions:lock.type")} value={onlyFor} onChange={setOnlyFor} />
      )}
      <Check
        label={t("types.proof")}
        hint={t("types.proofHint")}
        checked={needsProof}
        onChange={({ target }) => setNeedsProof(target.checked)}
      />
    </FormDialog>
  );
}

function DeleteType({ type, onDismiss }: { type: PriceType; onDismiss: () => void }) {
  const { t } = useTranslation("staff-events");
  const { data: use, error } = useQuery(priceTypeUseQuery(type.id));
  const deleting = useMutation({ mutationFn: () => deletePriceType(type), onSuccess: onDismiss });
  const uses = (["tables", "performances", "ordered", "baskets"] as const).filter((kind) => use?.[kind]);

  if (uses.length > 0) {
    return (
      <Hindered title={t("deletion.hindered")} onDismiss={onDismiss}>
        <Facts items={uses.map((kind) => [t(`types.use.${kind}`), use?.[kind]])} />
        <p>{t("types.inUse")}</p>
      </Hindered>
    );
  }
  return (
    <Confirm
      title={t("deletion.title", { name: type.label })}
      action={t("deletion.act")}
      busy={!use || deleting.isPending}
      error={error ?? deleting.error}
      onConfirm={deleting.mutate}
      onDismiss={onDismiss}
    >
      <p>{use ? t("deletion.unused") : "…"}</p>
    </Confirm>
  );
}
