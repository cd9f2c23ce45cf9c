import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { addVatClass, deleteVatClass, setVatRate, type VatClass, vatClassesQuery } from "@/api/staff/prices";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import styles from "./Events.module.css";
import { FormDialog } from "./FormDialog";
import { useVatName } from "./PriceList";
import { useWallText } from "./useTimeText";

/** Reads 6, 12,5 or 25 % into hundredths of a percent. */
function parseRate(typed: string): number {
  const bare = typed.replace(/[\s%]/g, "").replace(",", ".");
  if (!/^\d+(\.\d{1,2})?$/.test(bare) || Number(bare) > 100)
    throw new ApiError(422, { code: "invalid_rate", field: "rate" });
  return Math.round(Number(bare) * 100);
}

export function VatRates() {
  const { t } = useTranslation(["staff-events", "staff"]);
  const { percent } = useFormats();
  const vatName = useVatName();
  const wallText = useWallText();
  const { data: classes } = useSuspenseQuery(vatClassesQuery);
  const [editing, setEditing] = useState<{ of?: VatClass }>();
  const [removal, setRemoval] = useState<{ of: VatClass; name: string; from?: string }>();
  const removing = useMutation({
    mutationFn: ({ of, from }: { of: VatClass; from?: string }) =>
      from ? setVatRate(of, from) : deleteVatClass(of),
    onSuccess: () => setRemoval(undefined),
  });
  const removeButton = (of: VatClass, name: string, from?: string) => (
    <Button
      look="icon"
      aria-label={t("form.remove", { name })}
      onClick={() => {
        removing.reset();
        setRemoval({ of, name, from });
      }}
    >
      <Icon name="close" />
    </Button>
  );

  return (
    <Panel title={t("vat.title")} actions={<Button onClick={() => setEditing({})}>{t("vat.new")}</Button>}>
      <Table
        label={t("vat.title")}
        rows={classes}
        rowKey={({ name }) => name}
        empty=""
        columns={[
          { title: t("vat.class"), cell: ({ name }) => vatName(name) },
          {
            title: t("vat.rates"),
            cell: (of) =>
              of.rates.map(({ from, rate, state }, index) => {
                const words =
                  index === 0 ? percent(rate) : t("vat.from", { rate: percent(rate), day: wallText(from) });
                return (
                  <div key={from} className={styles.rate} data-state={state}>
                    {words} {state === "coming" && removeButton(of, words, from)}
                  </div>
                );
              }),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (of) => (
              <div className={styles.rowButtons}>
                <Button
                  look="quiet"
                  aria-label={t("form.edit", { name: vatName(of.name) })}
                  onClick={() => setEditing({ of })}
                >
                  {t("staff:common.edit")}
                </Button>
                {of.deletable && removeButton(of, of.name)}
              </div>
            ),
          },
        ]}
      />
      <Hint>{t("vat.hint")}</Hint>
      {editing && <EditRate of={editing.of} onDismiss={() => setEditing(undefined)} />}
      {removal && (
        <Confirm
          title={t("deletion.title", { name: removal.name })}
          action={t("deletion.act")}
          busy={removing.isPending}
          error={removing.error}
          onConfirm={() => removing.mutate(removal)}
          onDismiss={() => setRemoval(undefined)}
        >
          <p>{t(removal.from ? "vat.goesOn" : "deletion.unused")}</p>
        </Confirm>
      )}
    </Panel>
  );
}

/** A new rate for a class, or a new class. */
function EditRate({ of, onDismiss }: { of: VatClass | undefined; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-events", "staff"]);
  const vatName = useVatName();
  const [name, setName] = useState("");
  const [from, setFrom] = useState("");
  const [rate, setRate] = useState("");
  const saving = useMutation({
    mutationFn: async () =>
      of ? setVatRate(of, from, parseRate(rate)) : addVatClass({ name, rate: parseRate(rate) }),
    onSuccess: onDismiss,
  });
  const refusal = useRefusals(saving.error);

  return (
    <FormDialog
      title={of ? t("vat.newRate", { name: vatName(of.name) }) : t("vat.new")}
      action={t("staff:common.save")}
      busy={saving.isPending}
      error={["name", "from", "rate"].some(refusal) ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      {of ? (
        <TextField
          type="date"
          required
          max="2099-12-31"
          label={t("vat.firstDay")}
          value={from}
          error={refusal("from")}
          onChange={({ target }) => setFrom(target.value)}
        />
      ) : (
        <TextField
          required
          label={t("form.name")}
          value={name}
          error={refusal("name")}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      <TextField
        required
        inputMode="decimal"
        label={t("vat.rate")}
        value={rate}
        error={refusal("rate")}
        onChange={({ target }) => setRate(target.value)}
      />
      {of && <Hint>{t("vat.effect")}</Hint>}
    </FormDialog>
  );
}
