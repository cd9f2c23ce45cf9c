import { useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { type PackageContent, packageDatesQuery } from "@/api/staff/packages";
import { groupBy } from "@/features/packages/choice";
import { useWhen } from "@/features/packages/Parts";
import { Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { SelectField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import styles from "./Packages.module.css";

export interface FieldsProps {
  value: PackageContent;
  onChange: (change: Partial<PackageContent>) => void;
}

/** A row for each concert, with its event's dates to tick. */
export function ConcertFields({ value: { concerts, type }, onChange }: FieldsProps) {
  const { t } = useTranslation(["staff-packages", "staff"]);
  const when = useWhen();
  const { data: all } = useSuspenseQuery(packageDatesQuery);
  const used = concerts.flat();
  const spare = all.filter(({ performanceId, open }) => open && !used.includes(performanceId));
  const put = (at: number, ids: string[]) =>
    onChange({ concerts: concerts.with(at, ids).filter(({ length }) => length > 0) });

  return (
    <Panel title={t("concerts")}>
      <Hint>{t(type === "package" ? "oneDate" : "alternatives")}</Hint>
      {concerts.map((ids, at) => {
        const own = all.filter(({ performanceId }) => ids.includes(performanceId));
        const title = own[0]?.title ?? "";
        const offered = all.filter(
          (date) =>
            own.includes(date) || (spare.includes(date) && own.some((it) => it.eventSlug === date.eventSlug)),
        );
        return (
          <div key={at} className={styles.concert}>
            <Chips legend={`${at + 1}. ${title}`}>
              {offered.map((date) => {
                const id = date.performanceId;
                const others = type === "package" ? [] : ids.filter((other) => other !== id);
                return (
                  <Chip
                    key={id}
                    type={type === "package" ? "radio" : "checkbox"}
                    name={`concert${at}`}
                    checked={ids.includes(id)}
                    onChange={({ target }) => put(at, target.checked ? [...others, id] : others)}
                  >
                    {when(date)} · {date.hall}
                  </Chip>
                );
              })}
            </Chips>
            <Button look="icon" aria-label={t("removeConcert", { title })} onClick={() => put(at, [])}>
              <Icon name="close" />
            </Button>
          </div>
        );
      })}
      <SelectField
        label={t("addConcert")}
        value=""
        onChange={({ target }) => onChange({ concerts: [...concerts, [target.value]] })}
      >
        <option value="">{t("staff:common.choose")}</option>
        {groupBy(spare, ({ eventSlug }) => eventSlug).map(([first]) => (
          <option key={first.performanceId} value={first.performanceId}>
            {first.title}
          </option>
        ))}
      </SelectField>
    </Panel>
  );
}
