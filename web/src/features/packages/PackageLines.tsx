import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { homeOf } from "@/api/packages";
import { useFormats } from "@/api/venue";
import type { LinesProps } from "@/features/basket/PlainLines";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Eyebrow } from "@/ui/Page";
import { type Choice, choicesIn, sum } from "./choice";
import styles from "./Packages.module.css";
import { useWhen } from "./Parts";
import { RemoveConcert, RemovePackage } from "./Removal";
import { useSeatsText } from "./useSeatsText";

/** Each package in a basket or a reserved order, with a row for each concert. */
export function PackageLines({ lines, editable }: LinesProps) {
  const choices = choicesIn(lines);
  return choices.map((choice) => (
    <Bundle key={choice.id} choice={choice} others={choices} editable={editable} />
  ));
}

function Bundle({ choice, others, editable }: { choice: Choice; others: Choice[]; editable: boolean }) {
  const { t } = useTranslation(["packages", "shop"]);
  const { money, percent } = useFormats();
  const when = useWhen();
  const seatsText = useSeatsText();
  const { id, name, facts, missing } = choice;
  const { type = "package", card = false, supers = [] } = facts;
  const home = homeOf({ id, type, subscription: card });
  const further = supers.find((offer) => offer.id === facts.super) ?? supers[0];
  const counted = others.filter(
    (other) => other.whole && other.facts.supers?.some((it) => it.id === further?.id),
  );
  return (
    <section className={styles.bundle} data-testid="package-lines">
      <header>
        <div>
          <Eyebrow>{t(`sorts.${type === "flex" && card ? "flexSubscription" : type}`)}</Eyebrow>
          <h2>{name}</h2>
        </div>
        <b>{money(choice.total)}</b>
      </header>
      <ul>
        {choice.evenings.map((evening) => {
          const [{ title, place, performanceId }] = evening;
          const types = [...new Set(evening.map((line) => line.place.priceType))];
          return (
            <li key={performanceId} data-testid="package-concert">
              <p>
                <b>{title}</b>
                <span>
                  {when(place)} · {place.hall}
                </span>
                <span>{[seatsText(evening.map((line) => line.place)), ...types].join(" · ")}</span>
              </p>
              {money(sum(evening, ({ price }) => price))}
              {editable && <RemoveConcert choice={choice} evening={evening} />}
            </li>
          );
        })}
      </ul>
      {choice.whole && choice.saving > 0 && (
        <p className={styles.saving}>
          {t("saving", { amount: money(choice.saving) })}{" "}
          {facts.super && further && t("super.included", { percent: percent(further.discount) })}
        </p>
      )}
      {editable && !choice.whole && (
        <Notice>
          {type === "flex" && missing > 0
            ? t("belowMinimum", { count: missing })
            : t("shop:errors.package_incomplete", { package: name })}
        </Notice>
      )}
      {editable && choice.whole && further && !facts.super && (
        <Link to={homeOf({ id: further.id, type: "super", subscription: false })}>
          {t("super.hint", { count: further.least - counted.length, percent: percent(further.discount) })}
        </Link>
      )}
      {editable && (
        <div className={styles.controls}>
          <Link to={type === "flex" ? home : `${home}/syos`} className={buttonClass("quiet")}>
            {type === "flex" ? t("changeConcerts") : t("shop:ticket.changeSeats")}
          </Link>
          <RemovePackage choice={choice} />
        </div>
      )}
    </section>
  );
}
