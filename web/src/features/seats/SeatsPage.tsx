import { useSuspenseQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { isOnSale, type PerformanceDetail, performanceQuery, planQuery } from "@/api/catalogue";
import type { Area, Plan } from "@/api/plan";
import { useUnlocked } from "@/api/promotions";
import { useKeepSlot } from "@/features/queue/useKeepSlot";
import { Redirect } from "@/lib/Redirect";
import { ConnectionStatus } from "@/seatmap/ConnectionStatus";
import { SeatMap } from "@/seatmap/SeatMap";
import { Shortcuts } from "@/seatmap/Shortcuts";
import { useBandedPlan } from "@/seatmap/useBandedPlan";
import { Loading } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";
import { AreaSheet } from "./AreaSheet";
import { BestSeatsSheet } from "./BestSeatsSheet";
import { ChangeDateSheet } from "./ChangeDateSheet";
import { ChoiceSheet } from "./ChoiceSheet";
import { FilterSheet } from "./FilterSheet";
import { HallHeading } from "./HallHeading";
import { OfferBar } from "./OfferBar";
import { SeatDetails, usePlaceSpeech } from "./SeatDetails";
import { SeatList } from "./SeatList";
import { SeatSheet } from "./SeatSheet";
import styles from "./SeatsPage.module.css";
import { SectionNotice } from "./SectionNotice";
import { SectionsSheet } from "./SectionsSheet";
import { filterCount, passes } from "./seatFilter";
import { RefusalNotice, Tool } from "./Tools";
import { useBestSeats } from "./useBestSeats";
import { useHall } from "./useHall";
import { useHallAddress } from "./useHallAddress";

export function SeatsPage() {
  const { event = "", instance = "" } = useParams({ strict: false });
  const { performance, known } = useUnlocked(useSuspenseQuery(performanceQuery(instance)).data);
  const plan = useBandedPlan(useSuspenseQuery(planQuery(performance.planHash)).data, performance);
  useKeepSlot(performance.queueId);
  // A map that is open stays open when the last seat goes or the sale pauses; one that cannot be bought from is not opened.
  const [openedFor, setOpenedFor] = useState<string>();
  if (isOnSale(performance) && openedFor !== instance) setOpenedFor(instance);
  if (!known && !isOnSale(performance)) return <Loading />;
  const mayReturn = performance.availability === "soldOut" || performance.availability === "paused";
  if (!isOnSale(performance) && !(mayReturn && openedFor === instance)) {
    return <Redirect to="/events/$event/$instance" params={{ event, instance }} replace />;
  }
  return <Picker key={instance} performance={performance} plan={plan} />;
}

/** The sheet that is open: one by name, a seat's or an area's. */
type Open = "date" | "filter" | "sections" | "keys" | number | Area;

function Picker({ performance, plan }: { performance: PerformanceDetail; plan: Plan }) {
  const { t } = useTranslation("picker");
  const hall = useHall(performance, plan);
  const [{ view, listed, filter, byPrice }, go] = useHallAddress(performance, plan);
  const [open, setOpen] = useState<Open>();
  const [reveal, setReveal] = useState<number[]>();
  const best = useBestSeats(hall, (seats) => {
    go({ byPrice: false, view: undefined });
    setReveal(seats);
  });
  const filters = filterCount(filter);
  const dimmed = useMemo(
    () => (filterCount(filter) > 0 ? (place: number) => !passes(plan, filter, place) : undefined),
    [plan, filter],
  );
  const describe = usePlaceSpeech(hall);
  const close = () => setOpen(undefined);

  return (
    <div className={styles.page}>
      <HallHeading performance={performance} onChangeDate={() => setOpen("date")} />
      <div className={styles.tools}>
        <Tool icon="star" onClick={() => go({ byPrice: true })}>
          {t("best.open")}
        </Tool>
        <Tool icon="filter" data-on={filters > 0 || undefined} onClick={() => setOpen("filter")}>
          {filters > 0 ? `${t("filter.open")} (${filters})` : t("filter.open")}
        </Tool>
        {plan.sections.length > 1 && (
          <Tool icon="floors" data-on={view} onClick={() => setOpen("sections")}>
            {t("sections.open")}
          </Tool>
        )}
        <Tool icon={listed ? "map" : "list"} onClick={() => go({ listed: !listed })}>
          {t(listed ? "list.toMap" : "list.open")}
        </Tool>
        {!listed && (
          <Tool icon="help" className={styles.help} onClick={() => setOpen("keys")}>
            {t("keys")}
          </Tool>
        )}
      </div>
      <div className={styles.hall}>
        {listed ? (
          <SeatList hall={hall} filter={filter} view={view} onSeatInfo={setOpen} onArea={setOpen} />
        ) : (
          <SeatMap
            plan={plan}
            states={hall.states}
            mine={hall.choice.mine}
            leaving={hall.choice.leaving}
            bandPrices={hall.bandPrices}
            view={view}
            dimmed={dimmed}
            reveal={reveal}
            onSeatTap={hall.toggle}
            onAreaTap={(area) => setOpen(plan.areas?.[area])}
            onSeatInfo={setOpen}
            onHelp={() => setOpen("keys")}
            describe={describe}
            renderDetails={(place) => <SeatDetails hall={hall} place={place} onSeatInfo={setOpen} />}
          />
        )}
        <div className={styles.overlay}>
          <div className={listed && hall.status === "live" ? "visually-hidden" : undefined}>
            <ConnectionStatus status={hall.status} />
          </div>
          <RefusalNotice hall={hall} />
          {view && !listed && <SectionNotice hall={hall} view={view} />}
        </div>
      </div>
      <ChoiceSheet hall={hall} onSeatInfo={setOpen} onMoved={setReveal}>
        <OfferBar plan={plan} best={best} />
      </ChoiceSheet>

      {byPrice && (
        <BestSeatsSheet
          hall={hall}
          best={best}
          filter={filter}
          onDismiss={() => {
            best.forgetError();
            go({ byPrice: false });
          }}
        />
      )}
      {open === "date" && <ChangeDateSheet hall={hall} onDismiss={close} />}
      {open === "filter" && (
        <FilterSheet hall={hall} filter={filter} onChange={(filter) => go({ filter })} onDismiss={close} />
      )}
      {open === "sections" && (
        <SectionsSheet
          hall={hall}
          filter={filter}
          view={view}
          onChoose={(view) => {
            setReveal(undefined);
            go({ view });
            close();
          }}
          onDismiss={close}
        />
      )}
      {open === "keys" && (
        <Sheet title={t("keys")} onDismiss={close}>
          <Shortcuts />
        </Sheet>
      )}
      {typeof open === "number" && <SeatSheet hall={hall} seat={open} onDismiss={close} />}
      {typeof open === "object" && <AreaSheet hall={hall} area={open} onDismiss={close} />}
    </div>
  );
}
