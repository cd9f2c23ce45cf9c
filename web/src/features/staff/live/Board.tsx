import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { type Live, priceTypeNamesQuery } from "@/api/staff/live";
import { useMay } from "@/api/staff/me";
import { useTheme } from "@/features/staff/kit/theme";
import { PaintLegend } from "@/features/staff/map/PaintLegend";
import { StaffMap } from "@/features/staff/map/StaffMap";
import { AllocationsPanel } from "@/features/staff/seats/AllocationsPanel";
import { RehearsalPanel } from "@/features/staff/seats/RehearsalPanel";
import { SalesControls } from "@/features/staff/seats/SalesControls";
import { SelectionPanel } from "@/features/staff/seats/SelectionPanel";
import { planText } from "@/seatmap/planText";
import type { SeatStates } from "@/seatmap/seatStates";
import { buttonClass } from "@/ui/Button";
import { Breakdown } from "./Breakdown";
import { COLOURINGS, type ColourBy, colouring } from "./colouring";
import { Feed } from "./Feed";
import { Headline } from "./Headline";
import styles from "./Live.module.css";
import { indexSales, present, replayed } from "./moment";
import { Replay } from "./Replay";
import { SalesPlot } from "./SalesPlot";
import { SeatPanel } from "./SeatPanel";
import { Switch } from "./Switch";
import { usePaint } from "./usePaint";
import { useWords } from "./useWords";

const TABS = ["sales", "seats", "controls"] as const;
const NOTHING: ReadonlySet<number> = new Set();
const NO_NAMES: Record<string, string> = {};

interface Props {
  performanceId: string;
  plan: Plan;
  live: Live;
  socket: SeatStates;
  stale: boolean;
  rehearsal: boolean;
}

/** The figures, the hall, and beside it the details and the tools. */
export function Board({ performanceId, plan, live, socket, stale, rehearsal }: Props) {
  const { t, i18n } = useTranslation("staff-live");
  const words = useWords();
  const may = useMay();
  const dark = useTheme() === "dark";
  const { data: priceTypeNames = NO_NAMES } = useQuery(priceTypeNamesQuery);
  const [colourBy, setColourBy] = useState<ColourBy>("state");
  const [position, setPosition] = useState<number>();
  const [tab, setTab] = useState<(typeof TABS)[number]>("sales");
  const [inspected, setInspected] = useState<number>();
  const [selected, setSelected] = useState(NOTHING);
  const [revealed, setRevealed] = useState<readonly number[]>();

  const { figures } = live;
  const sales = useMemo(() => indexSales(live.sales, socket.seatCount), [live.sales, socket]);
  const moment = useMemo(
    () => (position === undefined ? present(live) : replayed(plan, sales, live.figures.states, position)),
    [live, plan, sales, position],
  );
  const colours = useMemo(() => {
    const period = (from: number, to: number) => words.period(from / 1000, to / 1000);
    return colouring(colourBy, { plan, sales, priceTypeNames, t, dark, period });
  }, [colourBy, plan, sales, priceTypeNames, t, dark, words]);
  const paint = usePaint(socket, moment, colours);
  const selectedSeats = useMemo(() => [...selected].sort((a, b) => a - b), [selected]);

  function select(next: ReadonlySet<number>) {
    setSelected(next);
    setInspected(undefined);
    // What is done to seats is done to them as they are now.
    setPosition(undefined);
  }
  function showSale(seats: number[]) {
    setRevealed(seats);
    setInspected(seats[0]);
  }

  return (
    <div className={styles.board} data-stale={stale}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a low screen, and the keyboard must be able to scroll it */}
      <div className={styles.column} tabIndex={0}>
        <Headline {...{ moment, figures }} />
        <SalesPlot {...{ sales, moment, figures }} />
      </div>

      <div className={styles.middle}>
        <div className={styles.hall} data-tall={plan.bounds.height > plan.bounds.width}>
          <div className={styles.map}>
            <StaffMap
              {...{ plan, paint, selected, inspected }}
              onSelect={may("seats:block") ? select : undefined}
              onInspect={setInspected}
              reveal={revealed}
            />
          </div>
          <div className={styles.key}>
            <div>
              <Switch
                label={t("colourBy.label")}
                options={COLOURINGS}
                value={colourBy}
                onChange={setColourBy}
                nameOf={(each) => t(`colourBy.${each}`)}
              />
              {moment.replayed && (
                <p className={styles.clock}>{t("replay.showing", { time: words.full(moment.at) })}</p>
              )}
            </div>
            <PaintLegend paint={paint} />
          </div>
          <Replay
            orders={sales.orderEnds.length}
            position={position}
            onPosition={setPosition}
            at={moment.at}
          />
        </div>
      </div>

      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
      <div className={styles.column} tabIndex={0}>
        {inspected !== undefined && (
          <SeatPanel
            {...{ performanceId, plan, figures, priceTypeNames }}
            place={inspected}
            sale={sales.bySeat[inspected]}
            onClose={() => setInspected(undefined)}
          />
        )}
        <SelectionPanel
          performanceId={performanceId}
          seats={selectedSeats}
          onDone={() => setSelected(NOTHING)}
        />
        <Switch
          label={t("tabs.label")}
          options={TABS}
          value={tab}
          onChange={setTab}
          nameOf={(each) => t(`tabs.${each}`)}
        />
        {tab === "sales" && (
          <>
            <Feed {...{ plan, sales, moment }} now={Date.parse(figures.at)} onShow={showSale} />
            <Breakdown
              title={t("colourBy.band")}
              names={plan.bands}
              tallies={moment.bands}
              replayed={moment.replayed}
            />
            <Breakdown
              title={t("figures.section")}
              names={plan.sections.map(({ name }) => planText(plan, i18n.language, name))}
              tallies={moment.sections}
              replayed={moment.replayed}
            />
          </>
        )}
        {tab === "seats" && <AllocationsPanel performanceId={performanceId} onShow={setRevealed} />}
        {tab === "controls" && (
          <>
            <SalesControls performanceId={performanceId} />
            <RehearsalPanel performanceId={performanceId} />
            {may("holders:write") && !rehearsal && (
              <Link
                to="/staff/performances/$performanceId/holders"
                params={{ performanceId }}
                className={buttonClass("plain")}
              >
                {t("holders")}
              </Link>
            )}
          </>
        )}
      </div>
    </div>
  );
}
