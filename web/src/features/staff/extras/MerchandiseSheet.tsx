import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { uploadPicture } from "@/api/staff/events";
import { type Merchandise, type MerchandiseContent, saveMerchandise } from "@/api/staff/extras";
import { Failure } from "@/features/staff/kit/Failure";
import { FileButton } from "@/features/staff/kit/FileButton";
import { MoneyField } from "@/features/staff/kit/Inputs";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { type Texts, TextsField } from "@/features/staff/kit/TextsField";
import { newId } from "@/lib/newId";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./Extras.module.css";
import { CountField, ItemSheet, SellingFields, useNewSelling, useRefusal } from "./ItemParts";

const MOST_BYTES = 10 * 2 ** 20;

type Draft = Omit<MerchandiseContent, "variants">;

interface Row {
  key: string;
  id?: string;
  name: Texts;
  price?: number;
  stock?: number;
  /** As it was when the form opened, so that what is sold meanwhile comes off the stock that is typed. */
  sold: number;
}

const newRow = (price?: number): Row => ({ key: newId(), name: {}, price, sold: 0 });

const rowsOf = ({ variants, counts }: Merchandise): Row[] =>
  variants.map(({ received, ...variant }, at) => {
    const sold = counts[at]?.sold ?? 0;
    return { ...variant, key: newId(), stock: received - sold, sold };
  });

export function MerchandiseSheet({
  item,
  onDismiss,
}: {
  item: Merchandise | undefined;
  onDismiss: () => void;
}) {
  const { t } = useTranslation("staff-extras");
  const selling = useNewSelling();
  const [draft, setDraft] = useState((): Draft => {
    if (!item) return { ...selling, name: {}, description: {} };
    const { name, description, pictureHash, vatClass, onSale, upsell } = item;
    return { name, description, pictureHash, vatClass, onSale, upsell };
  });
  const [rows, setRows] = useState(() => (item ? rowsOf(item) : [newRow()]));
  const change = (to: Partial<Draft>) => setDraft((before) => ({ ...before, ...to }));
  const changeRow = (row: Row, to: Partial<Row>) =>
    setRows(rows.map((other) => (other === row ? { ...row, ...to } : other)));
  const saving = useMutation({
    mutationFn: () =>
      saveMerchandise(item, {
        ...draft,
        variants: rows.map(({ id, name, price = 0, stock = 0, sold }) => ({
          id,
          name,
          price,
          received: stock + sold,
        })),
      }),
    onSuccess: onDismiss,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusal(saving.error);

  return (
    <ItemSheet title={item?.label ?? t("merchandise.new")} sending={saving} onDismiss={onDismiss}>
      <LanguageChips value={language} onChange={setLanguage} sample={draft.name} />
      <TextsField
        label={t("name")}
        language={language}
        value={draft.name}
        onChange={(name) => change({ name })}
        error={refusal("name")}
      />
      <TextsField
        label={t("description")}
        rows={3}
        language={language}
        value={draft.description}
        onChange={(description) => change({ description })}
        error={refusal("description")}
      />
      <Picture hash={draft.pictureHash} onChange={(pictureHash) => change({ pictureHash })} />
      {rows.map((row, at) => (
        <fieldset
          key={row.key}
          className={styles.variant}
          aria-label={t("merchandise.variant", { n: at + 1 })}
        >
          <TextsField
            label={t("merchandise.variantName")}
            language={language}
            value={row.name}
            onChange={(name) => changeRow(row, { name })}
            error={refusal(`variants.${at}.name`)}
          />
          <MoneyField
            required
            label={t("price")}
            value={row.price}
            onChange={(price) => changeRow(row, { price })}
          />
          <CountField
            required
            label={t("merchandise.stock")}
            value={row.stock}
            onChange={(stock) => changeRow(row, { stock })}
            error={refusal(`variants.${at}.received`)}
          />
          <Button
            look="icon"
            aria-label={t("remove", { name: t("merchandise.variant", { n: at + 1 }) })}
            disabled={rows.length === 1 || row.sold > 0}
            onClick={() => setRows(rows.filter((other) => other !== row))}
          >
            <Icon name="close" />
          </Button>
        </fieldset>
      ))}
      <Hint>{t("merchandise.variantHint")}</Hint>
      <Actions>
        <Button onClick={() => setRows([...rows, newRow(rows.at(-1)?.price)])}>
          {t("merchandise.addVariant")}
        </Button>
      </Actions>
      <SellingFields value={draft} onChange={change} />
    </ItemSheet>
  );
}

function Picture({
  hash,
  onChange,
}: {
  hash: string | undefined;
  onChange: (hash: string | undefined) => void;
}) {
  const { t } = useTranslation("staff-extras");
  const upload = useMutation({
    mutationFn: (file: File) => uploadPicture(file, MOST_BYTES),
    onSuccess: (picture) => onChange(picture.hash),
  });
  return (
    <>
      <Actions>
        <div className={styles.thumb}>{hash && <img src={`/api/v1/pictures/${hash}`} alt="" />}</div>
        <FileButton accept="image/jpeg,image/png,image/webp" busy={upload.isPending} onFile={upload.mutate}>
          {t("merchandise.upload")}
        </FileButton>
        {hash && (
          <Button look="quiet" onClick={() => onChange(undefined)}>
            {t("merchandise.noPicture")}
          </Button>
        )}
      </Actions>
      <Failure error={upload.error} />
    </>
  );
}
