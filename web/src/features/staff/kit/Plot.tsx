import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import uPlot from "uplot";
import { useVenue } from "@/api/venue";
import { intlLocale } from "@/lib/language";
import { token, useTheme } from "./theme";

const DAY_SECONDS = 86_400;

interface Props {
  /** What the plot says, for those who cannot see it. */
  label: string;
  /** Seconds since 1970, rising. */
  times: number[];
  values: number[];
  bars?: boolean;
  height?: number;
  /** Words a value on the axis. */
  format?: (value: number) => string;
}

/** Values over time, in the venue's zone. */
export function Plot({ label, times, values, bars = false, height = 200, format = String }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(undefined);
  const latest = useRef({ times, values, format });
  const theme = useTheme();
  const { timeZone } = useVenue();
  const { language } = useTranslation().i18n;

  useEffect(() => {
    latest.current = { times, values, format };
    plot.current?.setData([times, values]);
  }, [times, values, format]);

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const dates = (options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(intlLocale(language), { ...options, timeZone });
    const [day, minute, second] = [
      dates({ day: "numeric", month: "short" }),
      dates({ timeStyle: "short" }),
      dates({ timeStyle: "medium" }),
    ];
    const axis = { stroke: token("--ink-soft"), font: `12px ${token("--sans")}`, ticks: { show: false } };
    const red = token("--red");
    const made = new uPlot(
      {
        width: element.clientWidth,
        height,
        legend: { show: false },
        cursor: { show: false },
        tzDate: (time) => uPlot.tzDate(new Date(time * 1000), timeZone),
        scales: {
          x: {
            range({ data: [x] }, first, last) {
              const margin = bars ? ((x[1] ?? first + DAY_SECONDS) - first) / 2 : 0;
              return [first - margin, last + margin];
            },
          },
          y: { range: (_, least, most) => [Math.min(0, least), Math.max(1, most) * 1.05] },
        },
        axes: [
          {
            ...axis,
            size: 28,
            space: 60,
            grid: { show: false },
            values: (_, ticks, _axis, _space, step) =>
              ticks.map((time) =>
                (step >= DAY_SECONDS ? day : step >= 60 ? minute : second).format(time * 1000),
              ),
          },
          {
            ...axis,
            grid: { stroke: token("--rule"), width: 1 },
            size: (_, labels) => 14 + 7 * Math.max(2, ...(labels ?? []).map((text) => text.length)),
            values: (_, ticks) =>
              ticks.map((value) => (Number.isInteger(value) ? latest.current.format(value) : "")),
          },
        ],
        series: [
          {},
          {
            stroke: red,
            fill: bars ? red : `${red}${theme === "dark" ? "33" : "1f"}`,
            width: bars ? 0 : 2,
            points: { show: false },
            paths: bars ? uPlot.paths.bars?.({ size: [0.75, 48] }) : undefined,
          },
        ],
      },
      [latest.current.times, latest.current.values],
      element,
    );
    plot.current = made;
    const observer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      made.destroy();
      plot.current = undefined;
    };
  }, [bars, height, theme, timeZone, language]);

  return <div ref={box} role="img" aria-label={label} style={{ height, flex: "none", contain: "strict" }} />;
}
