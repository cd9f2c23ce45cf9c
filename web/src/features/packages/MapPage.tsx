import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Package, PackageDate } from "@/api/packages";
import { SeatDetails, usePlaceSpeech } from "@/features/seats/SeatDetails";
import { SeatList } from "@/features/seats/SeatList";
import { SeatSheet } from "@/features/seats/SeatSheet";
import page from "@/features/seats/SeatsPage.module.css";
import { NO_FILTER } from "@/features/seats/seatFilter";
import { useSeatsInWords } from "@/features/seats/seatWords";
import { RefusalNotice, Tool } from "@/features/seats/Tools";
import { Redirect } from "@/lib/Redirect";
import { ConnectionStatus } from "@/seatmap/ConnectionStatus";
import { SeatMap } from "@/seatmap/SeatMap";
import { Button, buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { type Choice, groupBy, inAddress } from "./choice";
import { MovedDates } from "./MovedDates";
import styles from "./Packages.module.css";
import { useWhen } from "./Parts";
import { PlacesSheet } from "./PlacesSheet";
import { stepsOf, usePackage } from "./usePackage";
import { type PackageHall, usePackageHall } from "./usePackageHall";

type Dates = [PackageDate, ...PackageDate[]];

/** The live map over all of a package's dates, one hall at a time. */
export function MapPage() {
  const { offer, choice, dates } = usePackage();
  const { hall } = useSearch({ strict: false });
  const halls = groupBy(dates, ({ planHash }) => planHash);
  const shown = halls[Number(hall) - 1] ?? halls[0];
  if (offer.sale !== "open" || !shown) return <Redirect to={stepsOf(offer).home} replace />;
  return <Picker key={inAddress(shown)} {...{ offer, choice, halls }} dates={shown} />;
}

function Picker(props: { offer: Package; choice: Choice | undefined; halls: Dates[]; dates: Dates }) {
  const { offer, choice, halls, dates } = props;
  const { t } = useTranslation(["packages", "picker", "shop"]);
  const when = useWhen();
  const navigate = useNavigate();
  const { view } = useParams({ strict: false });
  const seating = usePackageHall(offer, dates, choice);
  const { hall, pale } = seating;
  const [listed, setListed] = useState(false);
  const [info, setInfo] = useState<number>();
  const dimmed = useMemo(() => (place: number) => pale.has(place), [pale]);
  const describe = usePlaceSpeech(hall);
  const steps = stepsOf(offer);
  const search = { dates: inAddress(halls.flat()) };
  const showHall = (at: number) => navigate({ to: steps.map, search: { ...search, hall: String(at + 1) } });
  const byPrice = () => navigate(offer.type === "flex" ? { to: steps.home } : { to: steps.price, search });
  const remark = (place: number) =>
    pale.has(place) && !hall.choice.mine.has(place) ? t("map.oneNight") : "";

  return (
    <div className={page.page}>
      <div className={page.heading}>
        <Link
          to={steps.home}
          className={buttonClass("icon")}
          aria-label={t("map.back")}
          activeOptions={{ exact: true }}
        >
          <Icon name="back" />
        </Link>
        <div className={page.title}>
          <h1>{offer.name}</h1>
          <p>
            {dates.length > 1
              ? t("map.concerts", { count: dates.length })
              : `${dates[0].title}, ${when(dates[0])}`}{" "}
            · {dates[0].hall}
          </p>
        </div>
        {steps.dates && (
          <Link to={steps.dates} search={search} className={`${buttonClass("quiet")} ${page.change}`}>
            {t("map.dates")}
          </Link>
        )}
      </div>
      <div className={page.tools}>
        {halls.length > 1 &&
          halls.map((other, at) => (
            <Tool
              key={other[0].planHash}
              icon="floors"
              aria-pressed={other === dates}
              data-on={other === dates || undefined}
              onClick={() => showHall(at)}
            >
              {other[0].hall}
            </Tool>
          ))}
        {offer.type !== "flex" && (
          <Tool icon="star" onClick={byPrice}>
            {t("picker:best.open")}
          </Tool>
        )}
        <Tool icon={listed ? "map" : "list"} onClick={() => setListed(!listed)}>
          {t(listed ? "picker:list.toMap" : "picker:list.open")}
        </Tool>
      </div>
      <div className={page.hall}>
        {listed ? (
          <SeatList hall={hall} filter={NO_FILTER} view={view} onSeatInfo={setInfo} onArea={byPrice} />
        ) : (
          <SeatMap
            plan={hall.plan}
            states={hall.states}
            mine={hall.choice.mine}
            leaving={hall.choice.leaving}
            bandPrices={hall.bandPrices}
            view={view}
            dimmed={dimmed}
            onSeatTap={hall.toggle}
            onAreaTap={byPrice}
            onSeatInfo={setInfo}
            describe={(place) => `${describe(place)}. ${remark(place)}`}
            renderDetails={(place) => (
              <>
                <SeatDetails hall={hall} place={place} onSeatInfo={setInfo} />
                {remark(place) && <p className={styles.remark}>{remark(place)}</p>}
              </>
            )}
          />
        )}
        <div className={page.overlay}>
          <div className={listed && hall.status === "live" ? "visually-hidden" : undefined}>
            <ConnectionStatus status={hall.status} />
          </div>
          <RefusalNotice hall={hall} />
        </div>
      </div>
      <PlacesSheet {...{ offer, choice, halls, dates, seating }} onHall={showHall} />
      <MovedDates {...{ offer, choice, dates }} />
      <StandInDialog seating={seating} />
      {info !== undefined && <SeatSheet hall={hall} seat={info} onDismiss={() => setInfo(undefined)} />}
    </div>
  );
}

function StandInDialog({ seating: { hall, standIn, answerStandIn } }: { seating: PackageHall }) {
  const { t } = useTranslation("packages");
  const when = useWhen();
  const inWords = useSeatsInWords(hall.plan);
  if (!standIn) return null;
  const { seat, date, instead } = standIn;
  return (
    <Dialog
      title={t("map.oneNight")}
      onDismiss={() => answerStandIn(false)}
      actions={
        <>
          <Button look="main" onClick={() => answerStandIn(true)}>
            {t("map.accept")}
          </Button>
          <Button onClick={() => answerStandIn(false)}>{t("map.decline")}</Button>
        </>
      }
    >
      <p>{t("map.taken", { seat: inWords([seat]), title: date.title, when: when(date) })}</p>
      <p>{t("map.instead", { seat: inWords([instead]) })}</p>
    </Dialog>
  );
}
