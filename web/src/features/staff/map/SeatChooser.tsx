import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { fetchSeatStates, type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import { queryClient } from "@/api/client";
import type { Plan } from "@/api/plan";
import { type Allocation, seatControlQuery } from "@/api/staff/seats";
import { Failure } from "@/features/staff/kit/Failure";
import { useSettled } from "@/features/staff/kit/useSettled";
import { ConnectionStatus } from "@/seatmap/ConnectionStatus";
import { useLiveSeats } from "@/seatmap/useLiveSeats";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { isOffered, isTaken, useChooserPaint } from "./chooserPaint";
import { PaintLegend } from "./PaintLegend";
import type { SeatPaint } from "./paint";
import { StaffMap } from "./StaffMap";
import styles from "./StaffMap.module.css";
import { useHallPlan } from "./useHallPlan";
import { usePaintVersion } from "./usePaintVersion";
import { usePlaceName } from "./usePlaceName";

interface Props {
  performanceId: string;
  /** In the order they were chosen. Nothing leaves it unless the seller takes it out. */
  selected: readonly number[];
  onSelect: (seats: number[]) => void;
  /** Seats in allocations can be chosen too. */
  allocated?: boolean;
  /** An order's present seats, which are marked. */
  own?: readonly number[];
  /** The seats in the seller's own basket. */
  held?: readonly number[];
  most?: number;
  /** Each new array glides the camera to its places. */
  reveal?: readonly number[];
}

const TOOLS = ["seat", "lasso", "row"] as const;
const NO_ALLOCATIONS: Allocation[] = [];

/** The live hall for the box office to choose seats in. It fills its parent. */
export function SeatChooser(props: Props) {
  const { performance, plan, error } = useHallPlan(props.performanceId);
  if (!performance || !plan) return error ? <Failure error={error} /> : <Loading />;
  return <Chooser key={performance.id} {...props} performance={performance} plan={plan} />;
}

/** The same set for as long as the list has the same seats. */
function useSet(seats: readonly number[] = []): ReadonlySet<number> {
  const key = JSON.stringify(seats);
  return useMemo(() => new Set<number>(JSON.parse(key)), [key]);
}

function Chooser(props: Props & { performance: PerformanceDetail; plan: Plan }) {
  const { performance, plan, onSelect, allocated = false, most = Infinity } = props;
  const { t } = useTranslation("staff-map");
  const { states, status } = useLiveSeats({
    performanceId: performance.id,
    seatCount: performance.seatCount,
    fetchStates: (signal) => fetchSeatStates(performance.id, signal),
    onChanged: () => void queryClient.invalidateQueries(performanceQuery(performance.id)),
  });
  const control = useQuery(seatControlQuery(performance.id));
  const allocations = (allocated && control.data?.allocations) || NO_ALLOCATIONS;
  const unpriced = useSet(control.data?.bands.flatMap(({ atBoxOffice }, band) => (atBoxOffice ? [] : band)));
  const [selected, own, held] = [useSet(props.selected), useSet(props.own), useSet(props.held)];
  const paint = useChooserPaint({ performance, plan, states, allocations, unpriced, own, held });
  const [tooMany, setTooMany] = useState(false);

  function select(next: ReadonlySet<number>) {
    // With room for one, another click means "this one instead".
    const seats = most === 1 && next.size === 2 && selected.size === 1 ? [...next].slice(1) : [...next];
    const refused = seats.length > most && seats.length > selected.size;
    setTooMany(refused);
    if (!refused) onSelect(seats);
  }

  return (
    <div className={styles.chooser}>
      <StaffMap
        plan={plan}
        paint={paint}
        selected={selected}
        onSelect={select}
        selectable={(place) => isOffered(paint, place)}
        tools={TOOLS}
        reveal={props.reveal}
      />
      <footer>
        {status !== "live" && status !== "connecting" && <ConnectionStatus status={status} />}
        {tooMany && <Notice>{t("chooser.most", { count: most })}</Notice>}
        <LostSeats plan={plan} paint={paint} selected={props.selected} onSelect={onSelect} />
        <Failure error={control.error} />
        <PaintLegend paint={paint} inUse />
      </footer>
    </div>
  );
}

const MOST_NAMED = 4;

function LostSeats(props: Pick<Props, "selected" | "onSelect"> & { plan: Plan; paint: SeatPaint }) {
  const { plan, paint, selected, onSelect } = props;
  const { t } = useTranslation("staff-map");
  const nameOf = usePlaceName(plan);
  usePaintVersion(paint);
  // The seller's own hold or sale is often seen on the map a moment before its answer comes.
  const lost = selected.filter((place) => isTaken(paint, place));
  const settled = useSettled(lost.join(), 800);
  if (lost.length === 0 || settled !== lost.join()) return null;
  const names = [...new Set(lost.map(nameOf))];
  return (
    <Notice>
      {t("chooser.lost", {
        seats: names.slice(0, MOST_NAMED).join("; ") + (names.length > MOST_NAMED ? " …" : ""),
      })}{" "}
      <Button look="quiet" onClick={() => onSelect(selected.filter((place) => !lost.includes(place)))}>
        {t("chooser.dropLost")}
      </Button>
    </Notice>
  );
}
