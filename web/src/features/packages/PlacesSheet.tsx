import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Package, PackageDate, Place } from "@/api/packages";
import { useFormats } from "@/api/venue";
import { SheetHandle } from "@/features/seats/ChoiceSheet";
import sheet from "@/features/seats/ChoiceSheet.module.css";
import { useSeatsInWords, useSeatWords } from "@/features/seats/seatWords";
import { Legend } from "@/seatmap/Legend";
import { useSeatCounts } from "@/seatmap/useSeatCounts";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { type Choice, eveningAt } from "./choice";
import styles from "./Packages.module.css";
import { useWhen } from "./Parts";
import { useOnward } from "./usePackage";
import type { PackageHall } from "./usePackageHall";

interface Props {
  offer: Package;
  choice: Choice | undefined;
  halls: [PackageDate, ...PackageDate[]][];
  dates: PackageDate[];
  seating: PackageHall;
  onHall: (at: number) => void;
}

/** The chosen places and the way on: to a hall that lacks seats, or out. */
export function PlacesSheet({ offer, choice, halls, dates, seating, onHall }: Props) {
  const { t } = useTranslation(["packages", "shop"]);
  const { money } = useFormats();
  const { hall, places, pale } = seating;
  const [open, setOpen] = useState(false);
  const panel = useId();
  const onward = useOnward(offer);
  const free = useSeatCounts(hall.states)?.free;
  const count = places.length;
  const party = Math.max(0, ...(choice?.evenings.map(({ length }) => length) ?? []));
  const lacking = halls.findIndex((own) => own.some((date) => eveningAt(choice, date)?.length !== party));
  const next = halls[lacking];
  const onEveryDate =
    free === undefined
      ? t("shop:shell.loading")
      : t(dates.length > 1 ? "map.free" : "shop:performance.free", { count: Math.max(0, free - pale.size) });

  return (
    <aside className={sheet.sheet} data-open={open || undefined} aria-label={t("shop:seats.yours")}>
      <SheetHandle hall={hall} panel={panel} open={open} onToggle={() => setOpen(!open)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section id={panel} className={sheet.panel} tabIndex={0} aria-label={t("shop:seats.sheet")}>
        <div>
          <h2>{t("shop:seats.yours")}</h2>
          <ul className={sheet.seats}>
            {places.map((place) => (
              <Chosen key={place.seat} place={place} dates={dates} seating={seating} />
            ))}
          </ul>
          <p className={sheet.hint}>{dates.length > 1 ? t("map.hint") : t("shop:seats.hint")}</p>
        </div>
        <div>
          <h2>
            {dates.length > 1 ? t("map.prices", { count: dates.length }) : t("shop:performance.prices")}
          </h2>
          <Legend plan={hall.plan} bandPrices={hall.bandPrices} formatPrice={money} />
        </div>
      </section>
      <div className={sheet.bar}>
        <p className={sheet.sum} role="status" aria-busy={hall.choice.busy}>
          <b data-testid="total">{choice ? money(choice.total) : t("shop:seats.choose")}</b>{" "}
          <span>
            {next === dates && party > count
              ? t("map.more", { count: party - count })
              : count > 0
                ? t("shop:ticket.places", { count })
                : onEveryDate}
          </span>
        </p>
        {count > 0 && next !== dates && (
          <Button look="main" busy={hall.choice.busy} onClick={next ? () => onHall(lacking) : onward}>
            {next ? t("map.nextHall", { hall: next[0].hall }) : t("shop:seats.continue")}
          </Button>
        )}
        {offer.type === "flex" && next === dates && <Button onClick={onward}>{t("map.back")}</Button>}
      </div>
    </aside>
  );
}

function Chosen(props: { place: Place; dates: PackageDate[]; seating: PackageHall }) {
  const { place, dates, seating } = props;
  const { hall } = seating;
  const { t } = useTranslation(["packages", "shop"]);
  const { money } = useFormats();
  const when = useWhen();
  const inWords = useSeatsInWords(hall.plan);
  const { name, section, band } = useSeatWords(hall.plan)(place.seat);
  return (
    <li data-testid="chosen-seat" data-seat={place.seat}>
      <p>
        <b>{name}</b> <span>{section}</span>
        {dates.map((date) => {
          const instead = place.instead?.[date.performanceId];
          return (
            instead !== undefined && (
              <span key={date.performanceId}>{`${when(date)}: ${inWords([instead])}`}</span>
            )
          );
        })}
      </p>
      <Button
        look="icon"
        aria-label={t("shop:ticket.remove", { seat: name })}
        onClick={() => hall.choice.toggle(place.seat)}
      >
        <Icon name="close" />
      </Button>
      <SelectField
        bare
        className={styles.priceType}
        label={t("shop:ticket.priceTypeOf", { seat: name })}
        value={place.priceTypeId}
        onChange={({ target }) => seating.retype(place.seat, target.value)}
      >
        {hall.performance.bands[band]?.prices.map((price) => (
          <option key={price.priceTypeId} value={price.priceTypeId}>
            {price.name}, {money(price.amount)}
          </option>
        ))}
      </SelectField>
    </li>
  );
}
