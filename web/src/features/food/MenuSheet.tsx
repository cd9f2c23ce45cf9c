import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { type Category, type Evening, type Menu, putFood } from "@/api/food";
import { useFormats, useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { NoteField } from "@/ui/NoteField";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import styles from "./Food.module.css";
import { Guests } from "./Guests";
import { type Counts, chosenFrom, dishesIn, factsOf, lacking } from "./parties";
import { useChoice } from "./useChoice";

interface Props {
  evening: Evening;
  menu: Menu;
  order?: string;
  onDismiss: () => void;
}

const MOST_OF_ONE = 99;

/** Only what can still be had. */
const available = (menu: Menu, counts: Counts): Counts =>
  Object.fromEntries(
    menu.categories.flatMap(({ items }) =>
      items.flatMap(({ id, soldOut }) => (soldOut ? [] : [[id, counts[id] ?? 0]])),
    ),
  );

export function MenuSheet({ evening: { performanceId, tickets }, menu, order, onDismiss }: Props) {
  const { t } = useTranslation("food");
  const id = useId();
  const { money } = useFormats();
  const { listedCovers, maxCovers, noteCharacters } = useVenue();
  const held = dishesIn(useBasket()?.lines ?? [], performanceId, menu.id);
  const had: Counts = {};
  for (const { itemId = "" } of held.map(factsOf)) had[itemId] = (had[itemId] ?? 0) + 1;
  const { covers = Math.min(tickets, maxCovers), note = "", pointId } = factsOf(held[0]);
  const point = menu.points.length === 1 ? menu.points[0] : menu.points.find(({ id }) => id === pointId);

  const { value, change, form, busy, errorAt, notice } = useChoice(
    { covers, note, pointId: point?.id ?? "", items: had },
    /^(covers|pointId|note|categories\.\d+)$/,
    (chosen) =>
      putFood({ ...chosen, items: available(menu, chosen.items), performanceId, menuId: menu.id, order }),
    onDismiss,
  );
  const counts = available(menu, value.items);
  const total = menu.categories
    .flatMap(({ items }) => items)
    .reduce((sum, { id, price }) => sum + price * (counts[id] ?? 0), 0);

  if (tickets === 0 || !menu.open) {
    return (
      <Sheet title={menu.name} onDismiss={onDismiss}>
        <p className={styles.soft}>{t(menu.open ? "errors.food_needs_ticket" : "menu.closed")}</p>
        {menu.categories.map((category, index) => (
          <Dishes key={String(index)} category={category} />
        ))}
      </Sheet>
    );
  }
  return (
    <Sheet
      title={menu.name}
      onDismiss={onDismiss}
      actions={
        <Button type="submit" form={form.id} look="main" busy={busy}>
          {t(held.length > 0 ? "menu.update" : "menu.add")}
          {total > 0 && ` · ${money(total)}`}
        </Button>
      }
    >
      <form className={styles.form} {...form}>
        {menu.description && <p className={styles.soft}>{menu.description}</p>}
        <Guests
          value={value.covers}
          listed={Math.min(listedCovers, maxCovers)}
          orMore={maxCovers > listedCovers}
          error={errorAt("covers")}
          onChange={(covers) => change({ covers })}
        />
        {menu.categories.map((category, index) => (
          <Dishes
            key={String(index)}
            category={category}
            choice={{ counts, covers: value.covers, onChange: (items) => change({ items }) }}
            error={errorAt(`categories.${index}`)}
          />
        ))}
        <Options legend={t("menu.point")}>
          {menu.points.map(({ id, name }) => (
            <Option
              key={id}
              name="point"
              checked={id === value.pointId}
              onChange={() => change({ pointId: id })}
            >
              <b>{name}</b>
            </Option>
          ))}
          <FieldError id={id} message={errorAt("pointId")} />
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
    </Sheet>
  );
}

interface DishesProps {
  category: Category;
  /** Absent where the menu is only read. */
  choice?: { counts: Counts; covers: number; onChange: (counts: Counts) => void };
  error?: string;
}

function Dishes({ category, choice, error }: DishesProps) {
  const { t } = useTranslation("food");
  const id = useId();
  const { money } = useFormats();
  const chosen = choice ? chosenFrom(category, choice.counts) : 0;
  const short = choice ? lacking(category, choice.counts, choice.covers) : 0;
  const mismatch = short !== 0 && t(short > 0 ? "menu.more" : "menu.fewer", { count: Math.abs(short) });
  return (
    <fieldset className={styles.category} aria-labelledby={id}>
      <header>
        <h3 id={id}>{category.name}</h3>
        {category.rule !== "any" && (
          <p className={styles.soft} aria-live="polite">
            {t(`menu.${category.rule}`)}
            {choice && ` · ${t("menu.tally", { chosen, covers: choice.covers })}`}
          </p>
        )}
      </header>
      {category.items.map(({ id, name, description, price, soldOut }) =>
        choice && !soldOut ? (
          <Stepper
            key={id}
            label={name}
            detail={description ? `${money(price)} · ${description}` : money(price)}
            value={choice.counts[id] ?? 0}
            max={MOST_OF_ONE}
            onChange={(count) => choice.onChange({ ...choice.counts, [id]: count })}
          />
        ) : (
          <div key={id} className={styles.row}>
            <p>
              {name} <span className={styles.soft}>{description}</span>
            </p>
            <p className={styles.soft}>{soldOut ? t("menu.soldOut") : money(price)}</p>
          </div>
        ),
      )}
      <FieldError id={`${id}error`} message={error && (mismatch || error)} />
    </fieldset>
  );
}
