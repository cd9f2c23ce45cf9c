import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Area, Plan } from "@/api/plan";
import { clamp } from "@/seatmap/camera";
import { InkIcon } from "./InkIcon";
import type { SeatPaint } from "./paint";
import styles from "./StaffMap.module.css";
import { placesOf } from "./selection";
import { usePaintVersion } from "./usePaintVersion";
import { usePlaceName } from "./usePlaceName";

interface Props {
  plan: Plan;
  area: Area;
  paint: SeatPaint;
  selected: ReadonlySet<number>;
  selectable: (place: number) => boolean;
  onSelect: (next: ReadonlySet<number>) => void;
  onClose: () => void;
}

/** Asks how many of an area's places to select, of each ink. */
export function AreaPicker({ plan, area, paint, selected, selectable, onSelect, onClose }: Props) {
  const { t } = useTranslation("staff-map");
  const name = usePlaceName(plan)(area.first);
  const box = useRef<HTMLFieldSetElement>(null);
  usePaintVersion(paint);
  useEffect(() => {
    box.current?.querySelector<HTMLElement>("input, button")?.focus();
    box.current?.querySelector("input")?.select();
  }, []);

  // From the end, since buyers are given an area's places from its start.
  const places = placesOf(area).reverse();
  const groups = paint.palette
    .map((ink, id) => {
      const all = places.filter((place) => paint.values[place] === id);
      const others = all.filter((place) => !selected.has(place) && selectable(place));
      return { id, ink, chosen: all.filter((place) => selected.has(place)), others };
    })
    .filter(({ chosen, others }) => chosen.length + others.length > 0);

  function choose({ chosen, others }: (typeof groups)[number], typed: number) {
    const next = new Set(selected);
    const count = clamp(Math.floor(typed) || 0, 0, chosen.length + others.length);
    for (const place of chosen) next.delete(place);
    for (const place of [...chosen, ...others].slice(0, count)) next.add(place);
    onSelect(next);
  }

  return (
    <fieldset
      ref={box}
      className={styles.areaPicker}
      aria-label={name}
      onKeyDown={(event) => {
        if (event.key !== "Escape" && event.key !== "Enter") return;
        // The map may stand in a form or a dialog, which these keys would also act on.
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <strong>{name}</strong>
      {groups.length === 0 && <span>{t("area.none")}</span>}
      {groups.map((group) => (
        <label key={group.id}>
          <InkIcon ink={group.ink} />
          <span>
            {t("area.of", { label: group.ink.label, most: group.chosen.length + group.others.length })}
          </span>
          <input
            type="number"
            min={0}
            max={group.chosen.length + group.others.length}
            placeholder="0"
            value={group.chosen.length || ""}
            onChange={(event) => choose(group, event.target.valueAsNumber)}
          />
        </label>
      ))}
      <button type="button" onClick={onClose}>
        {t("area.done")}
      </button>
    </fieldset>
  );
}
