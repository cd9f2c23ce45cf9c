import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { PackageDate } from "@/api/packages";
import { useFormats, useVenue } from "@/api/venue";
import { Part } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { Prose } from "@/features/events/Prose";
import { buttonClass } from "@/ui/Button";
import { Eyebrow, Page } from "@/ui/Page";
import { bandsOf, costOf, priceTypesOf } from "./choice";
import styles from "./Packages.module.css";
import { Collage, ConcertRow, SaleNote, usePitch, useWhen } from "./Parts";
import { stepsOf, usePackage } from "./usePackage";

/** A package or a series. */
export function PackagePage() {
  const { t } = useTranslation(["packages", "shop"]);
  const { offer, dates } = usePackage();
  const { sort, pitch } = usePitch(offer);
  const { subscriptionCards } = useVenue();
  const when = useWhen();
  const steps = stepsOf(offer);
  return (
    <Page className={brochure.spread}>
      <Collage pictures={offer.pictures} className={brochure.poster} />
      <div className={brochure.text}>
        <div className={brochure.heading}>
          <Eyebrow>{sort}</Eyebrow>
          <h1>{offer.name}</h1>
          <p className={brochure.lede}>{pitch}</p>
          {offer.type === "series" && (
            <p className={brochure.quiet}>
              {t("sameSeats")} {subscriptionCards && t("withCard")}
            </p>
          )}
          <SaleNote offer={offer} />
          {offer.sale === "open" && (
            <div className={brochure.action}>
              <Link to={steps.dates ?? steps.map} className={buttonClass("main")}>
                {steps.dates ? t("dates.title") : t("shop:seats.choose")}
              </Link>
              {!steps.dates && (
                <Link to={steps.price} className={buttonClass("plain")}>
                  {t("shop:seats.byPrice")}
                </Link>
              )}
            </div>
          )}
        </div>
        <Prose title={t("about")} text={offer.description} />
        <Part title={t("concerts")}>
          <ul className={styles.concerts}>
            {offer.concerts.map(
              ({ dates: [first, ...others] }) =>
                first && (
                  <ConcertRow key={first.performanceId} date={first}>
                    {[first, ...others].map((date) => (
                      <p key={date.performanceId}>
                        {date.open ? when(date) : <s>{when(date)}</s>} · {date.hall}
                      </p>
                    ))}
                  </ConcertRow>
                ),
            )}
          </ul>
        </Part>
        {offer.sale !== "closed" && <Prices dates={dates} />}
      </div>
    </Page>
  );
}

function Prices({ dates }: { dates: PackageDate[] }) {
  const { t } = useTranslation(["packages", "shop"]);
  const { money } = useFormats();
  const types = priceTypesOf(dates);
  return (
    <Part title={t("shop:performance.prices")}>
      <table className={brochure.prices}>
        <thead>
          <tr>
            <th scope="col">{t("shop:performance.band")}</th>
            {types.map(([id, name]) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bandsOf(dates).map((band) => (
            <tr key={band}>
              <th scope="row">{band}</th>
              {types.map(([priceTypeId]) => {
                const cost = costOf(dates, band, [{ priceTypeId, quantity: 1 }]);
                return <td key={priceTypeId}>{cost ? money(cost.amount) : "–"}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={brochure.quiet}>{t("perPlace")}</p>
    </Part>
  );
}
