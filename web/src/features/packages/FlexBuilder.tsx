import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Package, PackageDate, Party } from "@/api/packages";
import { useFormats } from "@/api/venue";
import { Part } from "@/features/events/Brochure";
import { recall, remember } from "@/lib/tabMemory";
import { Button, buttonClass } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { BestRefusal, useBest } from "./BestRefusal";
import { Counter } from "./Counter";
import { bandsOf, type Choice, costOf, type Evening, eveningAt, factsOf, partyOf, sum } from "./choice";
import styles from "./Packages.module.css";
import { ConcertRow, PartySteppers, useUsualParty, useWhen } from "./Parts";
import { RemoveConcert } from "./Removal";
import { stepsOf } from "./usePackage";
import { useSeatsText } from "./useSeatsText";

export function FlexBuilder({ offer, choice }: { offer: Package; choice: Choice | undefined }) {
  const { t } = useTranslation("packages");
  const { money, percent } = useFormats();
  const all = offer.concerts.flatMap(({ dates }) => dates);
  const memory = `packages.party.${offer.id}`;
  const usual = useUsualParty(all);
  const [intended, setIntended] = useState((): Party => JSON.parse(recall(memory) || "null") ?? usual);
  const resize = useBest(offer.id);
  const [first] = choice?.evenings ?? [];
  const party = resize.isPending ? resize.variables.tickets : first ? partyOf(first) : intended;

  function changeParty(tickets: Party) {
    setIntended(tickets);
    remember(memory, JSON.stringify(tickets));
    const dates = choice?.evenings.map(([line]) => ({
      performanceId: line.performanceId,
      band: line.place.band,
    }));
    if (dates) resize.mutate({ dates, tickets });
  }

  const count = choice?.missing ?? offer.least;
  const discount = percent(offer.discount);
  const promised = sum(choice?.lines ?? [], (line) =>
    Math.round(((factsOf(line).base ?? 0) * offer.discount) / 10_000),
  );
  return (
    <>
      {offer.sale === "open" && (
        <div className={styles.narrow}>
          <Part title={t("howMany")}>
            <PartySteppers dates={all} party={party} onChange={changeParty} />
            <BestRefusal best={resize} />
          </Part>
        </div>
      )}
      <Part title={t("concerts")}>
        <ul className={`${styles.concerts} ${styles.wide}`}>
          {offer.concerts.map(({ dates }) => (
            <FlexConcert key={dates[0]?.performanceId} {...{ offer, choice, dates, party }} />
          ))}
        </ul>
      </Part>
      {offer.sale === "open" && (
        <Counter
          chosen={choice?.evenings.length ?? 0}
          least={offer.least}
          ready={choice?.whole ?? false}
          headline={
            count > 0
              ? t(choice ? "flex.more" : "flex.first", { count })
              : choice?.even
                ? t("flex.done", { count: choice.evenings.length, total: money(choice.total) })
                : t("uneven")
          }
          detail={
            choice?.whole
              ? t("saving", { amount: money(choice.saving) })
              : t(choice ? "flex.promised" : "flex.promise", { percent: discount, amount: money(promised) })
          }
        />
      )}
    </>
  );
}

interface ConcertProps {
  offer: Package;
  choice: Choice | undefined;
  dates: PackageDate[];
  party: Party;
}

function FlexConcert({ offer, choice, dates, party }: ConcertProps) {
  const { t } = useTranslation(["packages", "shop"]);
  const { money } = useFormats();
  const when = useWhen();
  const [wanted, setWanted] = useState<{ date?: string; band?: string }>({});
  const best = useBest(offer.id);
  const held = dates.find((date) => eveningAt(choice, date));
  const evening = held && eveningAt(choice, held);
  if (choice && held && evening) return <Chosen {...{ offer, choice, evening }} date={held} />;

  const open = dates.filter((date) => date.open);
  const date = open.find(({ performanceId }) => performanceId === wanted.date) ?? open[0];
  if (!date) return null;
  const bands = bandsOf([date]).flatMap((name) => {
    const cost = costOf([date], name, party);
    return cost ? [{ name, amount: cost.amount }] : [];
  });
  const named = (name: string | undefined) => bands.find((band) => band.name === name);
  const band = named(wanted.band) ?? named(choice?.lines[0]?.place.band) ?? bands[0];
  const { title, performanceId } = date;
  return (
    <ConcertRow date={date}>
      {open.length === 1 ? (
        <p>
          {when(date)} · {date.hall}
        </p>
      ) : (
        <SelectField
          bare
          label={t("flex.dateOf", { title })}
          value={performanceId}
          onChange={({ target }) => setWanted({ ...wanted, date: target.value })}
        >
          {open.map((other) => (
            <option key={other.performanceId} value={other.performanceId}>
              {when(other)} · {other.hall}
            </option>
          ))}
        </SelectField>
      )}
      {band && offer.sale === "open" && (
        <div className={styles.controls}>
          <SelectField
            bare
            label={t("flex.bandOf", { title })}
            value={band.name}
            onChange={({ target }) => setWanted({ ...wanted, band: target.value })}
          >
            {bands.map(({ name, amount }) => (
              <option key={name} value={name}>
                {t("shop:ticket.band", { band: name })}, {money(amount)}
              </option>
            ))}
          </SelectField>
          <Button
            aria-label={t("flex.addNamed", { title })}
            busy={best.isPending}
            onClick={() => best.mutate({ dates: [{ performanceId, band: band.name }], tickets: party })}
          >
            {t("flex.add")}
          </Button>
        </div>
      )}
      {!band && <p>{t("shop:errors.invalid_price_type")}</p>}
      <BestRefusal best={best} />
    </ConcertRow>
  );
}

function Chosen(props: { offer: Package; choice: Choice; date: PackageDate; evening: Evening }) {
  const { offer, choice, date, evening } = props;
  const { t } = useTranslation("packages");
  const { money } = useFormats();
  const when = useWhen();
  const seatsText = useSeatsText();
  return (
    <ConcertRow date={date} chosen>
      <p>
        {when(date)} · {date.hall}
      </p>
      <p>
        <b>{seatsText(evening.map(({ place }) => place))}</b> · {money(sum(evening, ({ price }) => price))}
      </p>
      <div className={styles.controls}>
        <Link to={stepsOf(offer).map} search={{ dates: date.performanceId }} className={buttonClass("quiet")}>
          {t("onMap")}
        </Link>
        <RemoveConcert choice={choice} evening={evening} />
      </div>
    </ConcertRow>
  );
}
