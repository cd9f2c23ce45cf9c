import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Figures } from "@/api/staff/live";
import { useVenue } from "@/api/venue";
import { Plot } from "@/features/staff/kit/Plot";
import { wallClock } from "@/lib/wallClock";
import styles from "./Figures.module.css";
import type { Moment, Sales } from "./moment";
import { barsOf } from "./rate";
import { Switch } from "./Switch";
import { useWords } from "./useWords";

const SPANS = { minutes: 300, hour: 3600, all: Number.POSITIVE_INFINITY };

type Range = keyof typeof SPANS;

const RANGES = Object.keys(SPANS) as Range[];

/** Until a range is chosen, it is the one in which the sales happen. */
export function SalesPlot({ sales, moment, figures }: { sales: Sales; moment: Moment; figures: Figures }) {
  const { t } = useTranslation("staff-live");
  const { timeZone } = useVenue();
  const words = useWords();
  const [chosen, setChosen] = useState<Range>();
  const { seconds } = figures.pace;
  const range =
    chosen ?? (moment.replayed || seconds > SPANS.hour ? "all" : seconds > 60 ? "hour" : "minutes");
  const lastSale = (sales.all.at(-1)?.at ?? 0) / 1000;
  const end = moment.replayed && range === "all" ? lastSale : moment.at;
  const thisHour = Math.floor(end / 3_600_000) * 3_600_000;
  const zoneOffset = useMemo(
    () => (Date.parse(`${wallClock(thisHour, timeZone)}Z`) - thisHour) / 1000,
    [thisHour, timeZone],
  );
  const { times, values, unit } = useMemo(
    () => barsOf(sales.all, moment.soldCount, { end: end / 1000, span: SPANS[range], zoneOffset }),
    [sales, moment.soldCount, end, range, zoneOffset],
  );
  const title = t(`plot.${unit}`);

  if (sales.all.length === 0) return null;
  return (
    <section className={styles.part}>
      <header>
        <h2>{title}</h2>
        <Switch
          label={t("plot.range")}
          options={RANGES}
          value={range}
          onChange={setChosen}
          nameOf={(each) => t(`plot.ranges.${each}`)}
        />
      </header>
      <Plot
        bars
        label={t("plot.label", { title, most: words.number(Math.max(...values)) })}
        {...{ times, values }}
        height={170}
        format={words.number}
      />
    </section>
  );
}
