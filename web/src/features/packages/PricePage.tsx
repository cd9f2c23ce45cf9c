import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/api/venue";
import { Part } from "@/features/events/Brochure";
import { NEEDS, type Need } from "@/features/seats/seatFilter";
import { Redirect } from "@/lib/Redirect";
import { Button, buttonClass } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { Columns, Panel } from "@/ui/Columns";
import { Option, Options } from "@/ui/Options";
import { BestRefusal, useBest } from "./BestRefusal";
import { bandsOf, costOf, inAddress, partyOf } from "./choice";
import styles from "./Packages.module.css";
import { PartySteppers, useUsualParty, useWhen } from "./Parts";
import { stepsOf, useOnward, usePackage } from "./usePackage";

/** The buyer says how many and in which band, and the shop finds the seats. */
export function PricePage() {
  const { t } = useTranslation(["packages", "shop", "picker"]);
  const { money } = useFormats();
  const when = useWhen();
  const { offer, choice, dates } = usePackage();
  const [held] = choice?.evenings ?? [];
  const usual = useUsualParty(dates);
  const [party, setParty] = useState(held ? partyOf(held) : usual);
  const [wanted, setWanted] = useState(held?.[0].place.band);
  const [needs, setNeeds] = useState<Partial<Record<Need, boolean>>>({});
  const best = useBest(offer.id, useOnward(offer));
  const steps = stepsOf(offer);
  if (offer.sale !== "open") return <Redirect to={steps.home} replace />;

  const bands = bandsOf(dates).flatMap((name) => {
    const cost = costOf(dates, name, party);
    return cost ? [{ name, ...cost }] : [];
  });
  const band = bands.find(({ name }) => name === wanted) ?? bands[0];
  const elsewhere = (name: string) => [
    ...new Set(
      dates.flatMap(({ hall, prices }) => {
        const given = prices?.find((price) => price.band === name)?.given;
        return given && given !== name ? t("price.given", { band: given, hall }) : [];
      }),
    ),
  ];

  return (
    <Columns
      title={offer.name}
      side={
        <Panel title={t("shop:basket.summary")}>
          <ul className={styles.brief}>
            {dates.map((date) => (
              <li key={date.performanceId}>
                <b>{date.title}</b> <span>{when(date)}</span>
              </li>
            ))}
          </ul>
          {band && (
            <>
              <p className={styles.total}>
                {t("shop:basket.total")} <b data-testid="total">{money(band.amount)}</b>
              </p>
              {band.alone > band.amount && (
                <p className={styles.saving}>{t("saving", { amount: money(band.alone - band.amount) })}</p>
              )}
              <Button
                look="main"
                busy={best.isPending}
                onClick={() =>
                  best.mutate({
                    dates: dates.map(({ performanceId }) => ({ performanceId, band: band.name })),
                    tickets: party,
                    needs,
                  })
                }
              >
                {t("price.hold")}
              </Button>
            </>
          )}
          <BestRefusal best={best} />
          {choice && <p className={styles.quiet}>{t("price.replaces")}</p>}
        </Panel>
      }
      after={
        <Link to={steps.map} search={{ dates: inAddress(dates) }} className={buttonClass("quiet")}>
          {t("onMap")}
        </Link>
      }
    >
      <Part title={t("howMany")}>
        <PartySteppers dates={dates} party={party} onChange={setParty} />
      </Part>
      <Options legend={t("shop:performance.band")}>
        {bands.map(({ name, amount }) => (
          <Option
            key={name}
            name="band"
            checked={name === band?.name}
            aside={money(amount)}
            onChange={() => setWanted(name)}
          >
            <b>{t("shop:ticket.band", { band: name })}</b> <small>{elsewhere(name).join(" · ")}</small>
          </Option>
        ))}
        {!band && <p>{t("shop:errors.invalid_price_type")}</p>}
      </Options>
      <Chips legend={t("picker:needs.title")}>
        {NEEDS.map((need) => (
          <Chip
            key={need}
            type="checkbox"
            checked={needs[need] ?? false}
            onChange={({ target }) => setNeeds({ ...needs, [need]: target.checked })}
          >
            {t(`picker:needs.${need}`)}
          </Chip>
        ))}
      </Chips>
    </Columns>
  );
}
