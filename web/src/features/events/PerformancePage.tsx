import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import {
  type EventDetail,
  eventQuery,
  isOnSale,
  type PerformanceDetail,
  performanceQuery,
} from "@/api/catalogue";
import { useUnlocked } from "@/api/promotions";
import { queueBefore } from "@/api/queue";
import { useFormats, useVenue } from "@/api/venue";
import { ExtrasLinks } from "@/features/extras/ExtrasLinks";
import { FormLink } from "@/features/forms/FormLinks";
import { InPackages } from "@/features/packages/InPackages";
import { LockedPrices } from "@/features/promotions/LockedPrices";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { buttonClass } from "@/ui/Button";
import { Eyebrow } from "@/ui/Page";
import { AvailabilityLabel } from "./AvailabilityLabel";
import { Brochure, Part } from "./Brochure";
import styles from "./Brochure.module.css";
import { DateList } from "./DateList";
import { GateLink, gateOf } from "./GateLink";
import { PracticalParts } from "./Prose";
import { useMoment, useSaleText } from "./useSaleText";

export function PerformancePage() {
  const params = useParams({ from: "/events/$event/$instance" });
  const { performance } = useUnlocked(useSuspenseQuery(performanceQuery(params.instance)).data);
  const { data: event } = useSuspenseQuery(eventQuery(performance.eventSlug));
  return <PerformanceBrochure performance={performance} event={event} />;
}

export function PerformanceBrochure({
  performance,
  event,
}: {
  performance: PerformanceDetail;
  event: EventDetail;
}) {
  const { t } = useTranslation();
  const moment = useMoment();
  const params = { event: performance.eventSlug, instance: performance.id };
  const saleText = useSaleText(performance);
  const others = event.performances.filter(
    ({ id, availability }) => id !== performance.id && availability !== "passed",
  );
  const over = performance.availability === "passed" || performance.availability === "cancelled";
  const queued = queueBefore(performance) !== undefined;
  const gate = gateOf(performance);
  const neverGeneral = Boolean(performance.programme) || performance.ballot === "dressRehearsal";
  const windows = [
    ["priorityFrom", performance.priorityFrom],
    ["saleFrom", performance.saleFrom],
    ["saleUntil", performance.saleUntil],
  ] as const;

  return (
    <Brochure pictureUrl={performance.pictureUrl}>
      <div className={styles.heading}>
        <Eyebrow>{performance.hall.name}</Eyebrow>
        <h1>{performance.title}</h1>
        <p className={styles.lede}>{moment(performance.startsAt)}</p>
        <p className={styles.quiet}>
          {event.ensemble && `${event.ensemble} · `}
          <Link to="/events/$event" params={{ event: event.slug }} activeOptions={{ exact: true }}>
            {t("event.about")}
          </Link>
        </p>
        <div className={styles.action}>
          {isOnSale(performance) && (
            <>
              <Link
                to="/events/$event/$instance/syos/{-$view}"
                params={params}
                className={buttonClass("main")}
              >
                {t("seats.choose")}
              </Link>
              <Link
                to="/events/$event/$instance/price-selection"
                params={params}
                className={buttonClass("plain")}
              >
                {t("seats.byPrice")}
              </Link>
            </>
          )}
          {queued && !isOnSale(performance) && (
            <Link to="/events/$event/$instance/syos/{-$view}" params={params} className={buttonClass("main")}>
              {t("performance.toQueue")}
            </Link>
          )}
          {gate && <GateLink performance={performance} className={buttonClass(queued ? "plain" : "main")} />}
          {!gate && performance.availability === "priority" && (
            <Link
              to="/events/$event/$instance/priority"
              params={params}
              className={buttonClass(queued ? "plain" : "main")}
            >
              {t("promo.bookEarly")}
            </Link>
          )}
          {!gate && performance.availability !== "tickets" && performance.availability !== "priority" && (
            <AvailabilityLabel availability={performance.availability} />
          )}
          <p>{saleText}</p>
        </div>
        {performance.withPriority && !performance.programme && isOnSale(performance) && (
          <p className={styles.quiet}>{t("promo.yourPriority")}</p>
        )}
        {queued && <p className={styles.quiet}>{t("performance.queueHint")}</p>}
        {performance.distanced && <p className={styles.quiet}>{t("seats.blockHint")}</p>}
        <FormLink performance={performance} />
      </div>
      {others.length > 0 && (
        <Part title={t("performance.otherDates")}>
          <DateList performances={others} />
        </Part>
      )}
      {!over && <Prices performance={performance} />}
      {!over && <PracticalParts event={event} />}
      {!over && !neverGeneral && (
        <Part title={t("performance.sale")}>
          <dl className={styles.facts}>
            {windows.map(
              ([name, instant]) =>
                instant && (
                  <div key={name}>
                    <dt>{t(`performance.${name}`)}</dt>
                    <dd>{moment(instant)}</dd>
                  </div>
                ),
            )}
          </dl>
        </Part>
      )}
      {!over && <InPackages performanceId={performance.id} />}
      {!over && <ExtrasLinks performanceId={performance.id} />}
    </Brochure>
  );
}

function Prices({ performance: { bands, bookingFee } }: { performance: PerformanceDetail }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { bookingFeePerOrder } = useVenue();
  const open = bands.flatMap(({ prices }) => prices.filter(({ onlyFor }) => !onlyFor));
  const types = [...new Map(open.map((price) => [price.priceTypeId, price.name]))];

  return (
    <Part title={t("performance.prices")}>
      <table className={styles.prices}>
        <thead>
          <tr>
            <th scope="col">{t("performance.band")}</th>
            {types.map(([id, name]) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bands.map((band, index) => (
            <tr key={band.name}>
              <th scope="row">
                <span className={styles.band}>
                  <BandSwatch band={index} count={bands.length} />
                  {band.name}
                </span>
              </th>
              {types.map(([id]) => {
                const price = band.prices.find(({ priceTypeId }) => priceTypeId === id);
                return <td key={id}>{price ? formats.money(price.amount) : "–"}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <LockedPrices bands={bands} />
      {bookingFee > 0 && (
        <p className={styles.quiet}>
          {t(bookingFeePerOrder ? "performance.feePerOrder" : "performance.feePerTicket", {
            fee: formats.money(bookingFee),
          })}
        </p>
      )}
    </Part>
  );
}
