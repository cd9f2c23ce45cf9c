import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { putTable, type Tables } from "@/api/food";
import { useFormats, useVenue } from "@/api/venue";
import { Button, buttonClass } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { NoteField } from "@/ui/NoteField";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { Sheet } from "@/ui/Sheet";
import styles from "./Food.module.css";
import { Guests } from "./Guests";
import { factsOf, tableIn } from "./parties";
import { useChoice } from "./useChoice";

interface Props {
  performanceId: string;
  tables: Tables;
  order?: string;
  onDismiss: () => void;
}

/** Fewer places than this are worth a mention. */
const FEW = 10;

export function TableSheet({ performanceId, tables: { room, sittings, provider }, order, onDismiss }: Props) {
  const { t } = useTranslation("food");
  const id = useId();
  const { money, time } = useFormats();
  const { noteCharacters } = useVenue();
  const held = tableIn(useBasket()?.lines ?? [], performanceId);
  const usable = sittings.filter(({ open, left }) => open && left > 0);
  const { note = "", sittingId = usable.length === 1 ? usable[0]?.id : "" } = factsOf(held[0]);
  const { value, change, form, busy, errorAt, notice } = useChoice(
    { guests: held.length || room, sittingId, note },
    /^(guests|sittingId|note)$/,
    (chosen) => putTable({ ...chosen, performanceId, order }),
    onDismiss,
  );
  const total = value.guests * (sittings.find(({ id }) => id === value.sittingId)?.price ?? 0);
  const own = sittings.length > 0;

  return (
    <Sheet
      title={t("table.title")}
      onDismiss={onDismiss}
      actions={
        own && (
          <Button type="submit" form={form.id} look="main" busy={busy}>
            {t(held.length > 0 ? "menu.update" : "menu.add")}
            {total > 0 && ` · ${money(total)}`}
          </Button>
        )
      }
    >
      {own && (
        <form className={styles.form} {...form}>
          <p className={styles.soft}>{t("table.limit")}</p>
          <Guests
            value={value.guests}
            listed={room}
            error={errorAt("guests")}
            onChange={(guests) => change({ guests })}
          />
          <Options legend={t("table.sitting")}>
            {sittings.map(({ id, name, description, startsAt, open, left, price }) => (
              <Option
                key={id}
                name="sitting"
                disabled={!open || left <= 0}
                checked={id === value.sittingId}
                aside={price > 0 ? t("table.perGuest", { price: money(price) }) : undefined}
                onChange={() => change({ sittingId: id })}
              >
                <b>
                  {time(startsAt)} · {name}
                </b>
                {description && <small>{description}</small>}
                {(!open || left < FEW) && (
                  <small>
                    {!open
                      ? t("table.closed")
                      : left <= 0
                        ? t("table.full")
                        : t("table.left", { count: left })}
                  </small>
                )}
              </Option>
            ))}
            <FieldError id={id} message={errorAt("sittingId")} />
          </Options>
          <NoteField
            label={t("note")}
            value={value.note}
            most={noteCharacters}
            error={errorAt("note")}
            onChange={(note) => change({ note })}
          />
          {notice && <Notice>{notice}</Notice>}
        </form>
      )}
      {provider && (
        <div className={styles.part}>
          <p className={styles.soft}>{t("table.outside", { provider: provider.name })}</p>
          <a
            className={buttonClass(own ? "plain" : "main")}
            href={provider.url}
            target="_blank"
            rel="noreferrer"
          >
            {t("table.outsideLink", { provider: provider.name })}
          </a>
        </div>
      )}
    </Sheet>
  );
}
