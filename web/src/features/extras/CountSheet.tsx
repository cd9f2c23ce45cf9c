import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { refreshStock } from "@/api/extras";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import { type Counted, countIn } from "./counted";
import styles from "./Extras.module.css";

const FEW = 5;

/** The steppers for some things, and the button that brings the basket in line with them. */
export function useCounts(things: Counted[], onDone: () => void): { fields: ReactNode; button: ReactNode } {
  const { t } = useTranslation("extras");
  const { money } = useFormats();
  const errorText = useErrorText();
  const { maxOfAnItem } = useVenue();
  const basket = useBasket();
  const [wished, setWished] = useState<Record<string, number>>({});
  const [hinted, setHinted] = useState(false);
  const rows = things.map((thing) => {
    const had = countIn(basket, [thing]);
    const max = Math.max(had, Math.min(had + thing.left, maxOfAnItem));
    return {
      ...thing,
      had,
      max,
      count: Math.min(max, wished[thing.prefix] ?? (had || (things.length === 1 ? 1 : 0))),
    };
  });
  const hasSome = rows.some(({ had }) => had > 0);
  const total = rows.reduce((sum, { price, count }) => sum + price * count, 0);
  const saving = useMutation({
    async mutationFn() {
      // Additions first, so that the basket is never empty in between and keeps its deadline.
      const changed = rows.filter(({ count, had }) => count !== had);
      for (const row of changed.sort((a, b) => b.count - a.count)) await row.set(row.count);
    },
    onSuccess: onDone,
    onSettled: refreshStock,
  });
  const nothing = !hasSome && rows.every(({ count }) => count === 0);

  function stockOf({ max, left }: (typeof rows)[number]) {
    if (max === 0) return t("soldOut");
    return max <= FEW && left < maxOfAnItem ? t("left", { left: max }) : "";
  }
  return {
    fields: (
      <div className={styles.counts}>
        {rows.map((row) => (
          <div key={row.prefix}>
            <Stepper
              label={row.name}
              detail={[money(row.price), stockOf(row)].filter(Boolean).join(" · ")}
              value={row.count}
              max={row.max}
              onChange={(count) => setWished({ ...wished, [row.prefix]: count })}
            />
            {row.description && <p className={styles.quiet}>{row.description}</p>}
          </div>
        ))}
        {saving.isError && <Notice>{errorText(saving.error)}</Notice>}
        {hinted && nothing && <Notice>{t("chooseSome")}</Notice>}
      </div>
    ),
    button: rows.some(({ max }) => max > 0) && (
      <Button
        look="main"
        busy={saving.isPending || !basket}
        onClick={() => (nothing ? setHinted(true) : saving.mutate())}
      >
        {t(hasSome ? "update" : "add")}
        {total > 0 && ` · ${money(total)}`}
      </Button>
    ),
  };
}

interface Props {
  title: string;
  things: Counted[];
  /** Above the steppers. */
  children?: ReactNode;
  onDismiss: () => void;
}

export function CountSheet({ title, things, children, onDismiss }: Props) {
  const { fields, button } = useCounts(things, onDismiss);
  return (
    <Sheet title={title} actions={button} onDismiss={onDismiss}>
      <div className={styles.stack}>
        {children}
        {fields}
      </div>
    </Sheet>
  );
}
