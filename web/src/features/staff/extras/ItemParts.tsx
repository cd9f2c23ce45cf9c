import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { reloadProgramme } from "@/api/staff/events";
import { vatClassesQuery } from "@/api/staff/prices";
import { FormSheet } from "@/features/staff/counter/FormSheet";
import { Confirm } from "@/features/staff/kit/Confirm";
import { fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { Check, ReadField } from "@/features/staff/kit/Inputs";
import { Badge } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import styles from "./Extras.module.css";

interface Selling {
  vatClass: string;
  onSale: boolean;
  upsell: boolean;
}

/** Gives the words of a refusal for the field that it names, in whatever language that field's text was. */
export function useRefusal(error: unknown): (field: string) => string | undefined {
  const text = useFailureText();
  return (field) => (`${fieldOf(error)}.`.startsWith(`${field}.`) ? text(error) : undefined);
}

/** The fields that the forms show their own refusals at. */
const AT_FIELD = /^(name|description|instructions|stock|variants\.\d+\.(name|received))\b/;

export function ItemSheet(props: Omit<ComponentProps<typeof FormSheet>, "action" | "error">) {
  const { t } = useTranslation("staff");
  const { error } = props.sending;
  return (
    <FormSheet
      {...props}
      action={t("common.save")}
      error={AT_FIELD.test(fieldOf(error) ?? "") ? undefined : error}
    >
      {codeOf(error) === "edit_conflict" && (
        <Button onClick={() => reloadProgramme().then(props.onDismiss)}>{t("common.loadLatest")}</Button>
      )}
      {props.children}
    </FormSheet>
  );
}

type CountProps = Omit<ComponentProps<typeof ReadField<number>>, "read" | "write" | "unreadable">;

export function CountField(props: CountProps) {
  const { t } = useTranslation("staff-extras");
  function read(typed: string) {
    const digits = typed.replace(/\s/g, "");
    return /^\d{1,6}$/.test(digits) ? Number(digits) : undefined;
  }
  return <ReadField inputMode="numeric" {...props} read={read} write={String} unreadable={t("badCount")} />;
}

/** A new item gets the standard rate, if the venue has kept that class. */
export function useNewSelling(): Selling {
  const names = useSuspenseQuery(vatClassesQuery).data.map(({ name }) => name);
  return {
    vatClass: names.find((name) => name === "standard") ?? names[0] ?? "",
    onSale: true,
    upsell: false,
  };
}

export function SellingFields({
  value,
  onChange,
}: {
  value: Selling;
  onChange: (to: Partial<Selling>) => void;
}) {
  const { t } = useTranslation("staff-extras");
  const { data: classes } = useSuspenseQuery(vatClassesQuery);
  return (
    <>
      <SelectField
        label={t("vatClass")}
        value={value.vatClass}
        onChange={({ target }) => onChange({ vatClass: target.value })}
      >
        {classes.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <Check
        label={t("onSale")}
        checked={value.onSale}
        onChange={({ target }) => onChange({ onSale: target.checked })}
      />
      <Check
        label={t("upsell")}
        checked={value.upsell}
        onChange={({ target }) => onChange({ upsell: target.checked })}
      />
    </>
  );
}

export function SellingBadges({ onSale, upsell }: Selling) {
  const { t } = useTranslation("staff-extras");
  if (!onSale) return <Badge>{t("offSale")}</Badge>;
  return (
    <>
      <Badge tone="good">{t("onSale")}</Badge> {upsell && <Badge>{t("upsold")}</Badge>}
    </>
  );
}

interface ButtonsProps {
  name: string;
  onEdit: () => void;
  remove: () => Promise<unknown>;
}

export function RowButtons({ name, onEdit, remove }: ButtonsProps): ReactNode {
  const { t } = useTranslation(["staff-extras", "staff"]);
  const [asking, setAsking] = useState(false);
  const removing = useMutation({ mutationFn: remove });
  function close() {
    setAsking(false);
    removing.reset();
  }
  return (
    <div className={styles.buttons}>
      <Button look="quiet" aria-label={t("edit", { name })} onClick={onEdit}>
        {t("staff:common.edit")}
      </Button>
      <Button look="icon" aria-label={t("remove", { name })} onClick={() => setAsking(true)}>
        <Icon name="close" />
      </Button>
      {asking && (
        <Confirm
          title={t("removeTitle", { name })}
          action={t("staff:common.delete")}
          busy={removing.isPending}
          error={removing.error}
          onConfirm={() => removing.mutate()}
          onDismiss={close}
        >
          <p>{t("removeText")}</p>
        </Confirm>
      )}
    </div>
  );
}
