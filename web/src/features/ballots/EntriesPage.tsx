import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Entry, entriesQuery, withdrawFromBallot } from "@/api/ballots";
import { useFormats } from "@/api/venue";
import account from "@/features/account/Account.module.css";
import { Confirm } from "@/features/account/Confirm";
import { Awaited } from "@/features/account/Failed";
import forms from "@/features/account/Forms.module.css";
import { useIsOwner } from "@/features/account/sections";
import { useMoment } from "@/features/events/useSaleText";
import { Button, buttonClass } from "@/ui/Button";
import { Message } from "@/ui/Page";
import styles from "./Ballots.module.css";
import { Fairness } from "./Fairness";

export function EntriesPage() {
  const { t } = useTranslation(["special", "account"]);
  const owner = useIsOwner();
  const query = useQuery({ ...entriesQuery, enabled: owner });
  const entries = owner ? query.data : undefined;
  return (
    <>
      <h1>{t("account:ballots.title")}</h1>
      {!owner && <p className={account.lead}>{t("account:errors.switched_account")}</p>}
      {owner && !entries && <Awaited query={query} />}
      {entries?.length === 0 && (
        <Message level={2} title={t("ballot.none")}>
          {t("ballot.noneText")}
        </Message>
      )}
      {entries?.map((entry) => (
        <div key={entry.ballot.id}>
          <EntryCard entry={entry} />
        </div>
      ))}
    </>
  );
}

function EntryCard({ entry: { ballot, wish, outcome, turn, prize } }: { entry: Entry }) {
  const { t } = useTranslation("special");
  const moment = useMoment();
  const { money } = useFormats();
  const [withdrawing, setWithdrawing] = useState(false);
  const rehearsal = wish.dressRehearsal ? ballot.dates.find((date) => date.dressRehearsal)?.id : undefined;
  function dateName(id: string | undefined) {
    const date = ballot.dates.find((other) => other.id === id);
    const when = date ? moment(date.startsAt) : "";
    return date?.dressRehearsal ? t("ballot.rehearsalOn", { moment: when }) : when;
  }
  const choices = [wish.firstChoice, ...(wish.alternatives ?? []), rehearsal].map(dateName).filter(Boolean);
  const open = ballot.state === "open";
  const instance = wish.firstChoice || ballot.dates[0]?.id;

  return (
    <section className={account.card} data-testid="ballot-entry">
      <h2>{ballot.title}</h2>
      <p className={styles.outcome} data-outcome={outcome}>
        {prize
          ? t("ballot.won", { date: dateName(prize.performanceId) })
          : t(outcome ? "ballot.lost" : open ? "ballot.waiting" : "ballot.awaitingDraw", {
              closes: moment(ballot.closesAt),
            })}
      </p>
      {prize?.payBy && <p>{t("ballot.payBy", { moment: moment(prize.payBy) })}</p>}
      {!prize && (
        <ol className={styles.choices}>
          {choices.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ol>
      )}
      <p className={forms.hint}>
        {[
          t("ballot.ticketCount", { count: wish.tickets }),
          wish.mostPrice && t("ballot.upTo", { price: money(wish.mostPrice) }),
          wish.wheelchair && t("ballot.withWheelchair"),
          turn && t("ballot.turn", { turn }),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div className={account.cardActions}>
        {prize && (
          <Link
            to="/order/verify"
            search={{ order: prize.orderToken }}
            className={buttonClass(prize.payBy ? "main" : "plain")}
          >
            {t(prize.payBy ? "ballot.pay" : "ballot.order")}
          </Link>
        )}
        {open && instance && (
          <Link
            to="/events/$event/$instance/register/first-choice"
            params={{ event: ballot.eventSlug, instance }}
            className={buttonClass("quiet")}
          >
            {t("ballot.change")}
          </Link>
        )}
        {open && (
          <Button look="quiet" onClick={() => setWithdrawing(true)}>
            {t("ballot.withdraw")}
          </Button>
        )}
      </div>
      <Fairness ballot={ballot} />
      {withdrawing && (
        <Confirm
          title={t("ballot.withdrawQuestion")}
          remove={() => withdrawFromBallot(ballot.id)}
          onClose={() => setWithdrawing(false)}
        >
          <p>{t("ballot.withdrawText", { closes: moment(ballot.closesAt) })}</p>
        </Confirm>
      )}
    </section>
  );
}
