import { Link, useNavigate } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { PackageDate } from "@/api/packages";
import { useMoment } from "@/features/events/useSaleText";
import { Redirect } from "@/lib/Redirect";
import { buttonClass } from "@/ui/Button";
import { Columns, Panel } from "@/ui/Columns";
import { Option, Options } from "@/ui/Options";
import { inAddress } from "./choice";
import styles from "./Packages.module.css";
import { ConcertRow } from "./Parts";
import { stepsOf, usePackage } from "./usePackage";

/** The choice stands in the address, so it survives a reload and can be sent to a companion. */
export function DatesPage() {
  const { t } = useTranslation(["packages", "shop"]);
  const { offer, dates } = usePackage();
  const moment = useMoment();
  const navigate = useNavigate();
  const steps = stepsOf(offer);
  if (offer.sale !== "open") return <Redirect to={steps.home} replace />;
  const search = { dates: inAddress(dates) };

  function choose(date: PackageDate, alternatives: PackageDate[]) {
    const next = dates.map((other) => (alternatives.includes(other) ? date : other));
    void navigate({ to: ".", search: { dates: inAddress(next) }, replace: true, resetScroll: false });
  }

  return (
    <Columns
      title={t("dates.title")}
      side={
        <Panel title={offer.name}>
          <p>{t("dates.next")}</p>
          <Link to={steps.map} search={search} className={buttonClass("main")}>
            {t("shop:seats.choose")}
          </Link>
          <Link to={steps.price} search={search} className={buttonClass("plain")}>
            {t("shop:seats.byPrice")}
          </Link>
        </Panel>
      }
    >
      <section>
        <h2 className="visually-hidden">{t("concerts")}</h2>
        <ul className={styles.concerts}>
          {offer.concerts.map(({ dates: alternatives }) => {
            const [first] = alternatives;
            if (!first) return null;
            return (
              <ConcertRow key={first.performanceId} date={first}>
                <Options bare legend={first.title}>
                  {alternatives
                    .filter(({ open }) => open)
                    .map((date) => (
                      <Option
                        key={date.performanceId}
                        name={first.performanceId}
                        checked={dates.includes(date)}
                        onChange={() => choose(date, alternatives)}
                      >
                        <b className={styles.sentence}>{moment(date.startsAt)}</b> <small>{date.hall}</small>
                      </Option>
                    ))}
                </Options>
              </ConcertRow>
            );
          })}
        </ul>
      </section>
    </Columns>
  );
}
