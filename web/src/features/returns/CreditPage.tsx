import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { type CreditEntry, creditQuery } from "@/api/returns";
import { useFormats, useVenue } from "@/api/venue";
import { Awaited } from "@/features/account/Failed";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { Message } from "@/ui/Page";
import styles from "./Returns.module.css";

export function CreditPage() {
  const { t } = useTranslation(["returns", "account", "shop"]);
  const { creditMonths } = useVenue();
  const query = useQuery(creditQuery);
  const account = query.data;
  const lasts = t("credit.lasts", { count: creditMonths });
  return (
    <>
      <h1>{t("account:credit.title")}</h1>
      {!account && <Awaited query={query} />}
      {account?.entries.length === 0 && (
        <Message level={2} title={t("credit.none")}>
          {t("credit.noneText")} {lasts}
        </Message>
      )}
      {account && account.entries.length > 0 && (
        <>
          <Balance balance={account.balance} entries={account.entries} />
          <p className={styles.note}>{lasts}</p>
          <section className={styles.history}>
            <h2>{t("credit.history")}</h2>
            <ul>
              {account.entries.map((entry, index) => (
                <Entry key={String(index)} entry={entry} />
              ))}
            </ul>
          </section>
        </>
      )}
    </>
  );
}

function useDate(): (instant: string) => string {
  const { dateRange } = useFormats();
  return (instant) => dateRange(instant, instant);
}

/** Credit ends at an instant, so the last day on which it can be used is that of the moment before. */
const lastMoment = (expiresAt: string) => new Date(Date.parse(expiresAt) - 1).toISOString();

function Balance({ balance, entries }: { balance: number; entries: CreditEntry[] }) {
  const { t } = useTranslation(["returns", "shop"]);
  const { money } = useFormats();
  const date = useDate();
  const lots = entries
    .flatMap(({ left, expiresAt }) => (left && expiresAt ? [{ left, last: lastMoment(expiresAt) }] : []))
    .sort((a, b) => a.last.localeCompare(b.last));
  const day = lots[0] && date(lots[0].last);
  const ending = lots.reduce((sum, lot) => sum + (date(lot.last) === day ? lot.left : 0), 0);
  return (
    <div className={styles.balance}>
      <p>{t("credit.balance")}</p>
      <b data-testid="credit-balance">{money(balance)}</b>
      {day && (
        <>
          <p>
            {t("credit.useBy", { amount: money(ending), date: day })} {t("credit.howToSpend")}
          </p>
          <BrowseEvents look="main" />
        </>
      )}
    </div>
  );
}

function Entry({ entry: { kind, at, amount, left, expiresAt, orderNumber } }: { entry: CreditEntry }) {
  const { t } = useTranslation(["returns", "shop"]);
  const { money } = useFormats();
  const date = useDate();
  const facts = [
    date(at),
    orderNumber && t("shop:order.number", { number: orderNumber }),
    left && expiresAt && t("credit.left", { amount: money(left), date: date(lastMoment(expiresAt)) }),
  ];
  return (
    <li>
      <div>
        <p>{t(`credit.kinds.${kind}`)}</p>
        <p className={styles.note}>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <p className={styles.amount}>{`${amount < 0 ? "−" : "+"}${money(Math.abs(amount))}`}</p>
    </li>
  );
}
