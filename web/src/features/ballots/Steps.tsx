import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { BallotDate } from "@/api/ballots";
import { useFormats } from "@/api/venue";
import forms from "@/features/account/Forms.module.css";
import { useMoment } from "@/features/events/useSaleText";
import { SelectField } from "@/ui/Field";
import { Option, Options } from "@/ui/Options";
import { Stepper } from "@/ui/Stepper";
import styles from "./Ballots.module.css";
import { Frame, regularDates, rehearsalOf, StepForm, type StepProps } from "./Frame";

export const FirstChoicePage = () => <Frame step="first-choice" form={FirstChoice} />;
export const AlternativesPage = () => <Frame step="alternative-choices" form={Alternatives} />;
export const DressRehearsalPage = () => <Frame step="dress-rehearsal" form={DressRehearsal} />;

function DateWords({ date }: { date: BallotDate }) {
  const moment = useMoment();
  return (
    <>
      <b className={styles.date}>{moment(date.startsAt)}</b> <small>{date.hall}</small>
    </>
  );
}

function FirstChoice({ ballot, wish: stored, entered }: StepProps) {
  const { t } = useTranslation("special");
  const { money } = useFormats();
  const [wish, setWish] = useState(stored);
  const limits = [...new Set([...ballot.prices.slice(0, -1), wish.mostPrice ?? 0])]
    .filter(Boolean)
    .sort((a, b) => b - a);
  return (
    <StepForm
      step="first-choice"
      ballot={ballot}
      wish={wish}
      action={entered ? undefined : t("ballot.enter")}
    >
      <Options legend={t("ballot.firstChoice")}>
        {regularDates(ballot).map((date) => (
          <Option
            key={date.id}
            name="firstChoice"
            checked={wish.firstChoice === date.id}
            onChange={() => setWish({ ...wish, firstChoice: date.id })}
          >
            <DateWords date={date} />
          </Option>
        ))}
      </Options>
      <Stepper
        label={t("ballot.tickets")}
        detail={t("ballot.most", { max: ballot.mostTickets })}
        min={1}
        max={ballot.mostTickets}
        value={wish.tickets}
        onChange={(tickets) => setWish({ ...wish, tickets })}
      />
      <SelectField
        label={t("ballot.mostPrice")}
        value={wish.mostPrice ?? 0}
        onChange={({ target }) => setWish({ ...wish, mostPrice: Number(target.value) })}
      >
        <option value={0}>{t("ballot.anyPrice", { price: money(ballot.prices.at(-1) ?? 0) })}</option>
        {limits.map((price) => (
          <option key={price} value={price}>
            {t("ballot.upTo", { price: money(price) })}
          </option>
        ))}
      </SelectField>
      <p className={forms.hint}>{t("ballot.priceHint")}</p>
      <label className={forms.tick}>
        <input
          type="checkbox"
          checked={wish.wheelchair ?? false}
          onChange={({ target }) => setWish({ ...wish, wheelchair: target.checked })}
        />
        {t("ballot.wheelchair")}
      </label>
    </StepForm>
  );
}

function Alternatives({ ballot, wish }: StepProps) {
  const { t } = useTranslation("special");
  const [alternatives, setAlternatives] = useState(wish.alternatives ?? []);
  const toggle = (id: string, on: boolean) =>
    setAlternatives(on ? [...alternatives, id] : alternatives.filter((other) => other !== id));
  return (
    <StepForm step="alternative-choices" ballot={ballot} wish={{ ...wish, alternatives }}>
      <Options legend={t("ballot.alternatives")}>
        {regularDates(ballot).map(
          (date) =>
            date.id !== wish.firstChoice && (
              <Option
                key={date.id}
                type="checkbox"
                checked={alternatives.includes(date.id)}
                aside={
                  alternatives.includes(date.id)
                    ? t("ballot.rank", { rank: alternatives.indexOf(date.id) + 2 })
                    : undefined
                }
                onChange={({ target }) => toggle(date.id, target.checked)}
              >
                <DateWords date={date} />
              </Option>
            ),
        )}
      </Options>
      <p className={forms.hint}>{t("ballot.alternativesHint")}</p>
    </StepForm>
  );
}

function DressRehearsal({ ballot, wish }: StepProps) {
  const { t } = useTranslation("special");
  const moment = useMoment();
  const [dressRehearsal, setDressRehearsal] = useState(wish.dressRehearsal ?? false);
  const date = rehearsalOf(ballot);
  return (
    <StepForm step="dress-rehearsal" ballot={ballot} wish={{ ...wish, dressRehearsal }}>
      <Options legend={t("ballot.rehearsalQuestion")}>
        <Option name="rehearsal" checked={dressRehearsal} onChange={() => setDressRehearsal(true)}>
          <b>{t("ballot.rehearsalYes")}</b>{" "}
          {date && <small className={styles.date}>{`${moment(date.startsAt)} · ${date.hall}`}</small>}
        </Option>
        <Option name="rehearsal" checked={!dressRehearsal} onChange={() => setDressRehearsal(false)}>
          <b>{t("ballot.rehearsalNo")}</b>
        </Option>
      </Options>
    </StepForm>
  );
}
