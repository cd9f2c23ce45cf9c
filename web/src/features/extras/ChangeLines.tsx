import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Line } from "@/api/basket";
import { eveningsQuery, merchandiseQuery } from "@/api/extras";
import { type LinesProps, PlainLines } from "@/features/basket/PlainLines";
import { CountSheet } from "./CountSheet";
import { itemsOf, variantsOf } from "./counted";
import styles from "./Extras.module.css";

/** Lines of merchandise or supplementary items, whose number can be changed in the basket while they are on sale. */
export function ChangeLines({ lines, editable }: LinesProps) {
  const { t } = useTranslation("extras");
  const [openKey, setOpenKey] = useState<string>();
  const ids = [...new Set(lines.flatMap((line) => line.for?.performanceId ?? []))].sort();
  const { data: evenings = [] } = useQuery({ ...eveningsQuery(undefined, ids), enabled: editable });
  const { data: wares = [] } = useQuery({ ...merchandiseQuery, enabled: editable && ids.length === 0 });
  const choices = [
    ...wares.map((ware) => ({ title: ware.name, things: variantsOf(ware) })),
    ...evenings.flatMap((evening) =>
      itemsOf(evening).map((thing) => ({ title: evening.title, things: [thing] })),
    ),
  ];
  const choiceOf = (key = "") =>
    choices.find(({ things }) => things.some(({ prefix }) => key.startsWith(prefix)));
  const open = choiceOf(openKey);
  const link = ({ key, title }: Line) => (
    <button
      type="button"
      className={styles.change}
      aria-label={`${t("change")}: ${title}`}
      disabled={!choiceOf(key)}
      onClick={() => setOpenKey(key)}
    >
      {t("change")}
    </button>
  );
  return (
    <>
      <PlainLines lines={lines} editable={editable} more={([first]) => editable && link(first)} />
      {open && <CountSheet {...open} onDismiss={() => setOpenKey(undefined)} />}
    </>
  );
}
