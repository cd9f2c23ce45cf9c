import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/api/client";
import { givingHistoryQuery } from "@/api/giving";
import { useFormats, useVenue } from "@/api/venue";
import account from "@/features/account/Account.module.css";
import { Awaited } from "@/features/account/Failed";
import { buttonClass } from "@/ui/Button";
import { Message } from "@/ui/Page";
import styles from "./Giving.module.css";
import { useDedicationText } from "./useDedicationText";

export function GivingHistoryPage() {
  const { t } = useTranslation(["giving", "account"]);
  const { money } = useFormats();
  const query = useQuery(givingHistoryQuery);
  const history = query.data;
  const give = useVenue().donations && (
    <Link to="/contributions" className={buttonClass("plain")}>
      {t("history.give")}
    </Link>
  );
  return (
    <>
      <h1>{t("account:giving.title")}</h1>
      {!history && <Awaited query={query} />}
      {history?.items.length === 0 && (
        <Message level={2} title={t("history.empty")} actions={give}>
          {t("history.emptyHint")}
        </Message>
      )}
      {history && history.items.length > 0 && (
        <>
          {history.total > 0 && (
            <p className={account.lead}>{t("history.thanks", { total: money(history.total) })}</p>
          )}
          <ul className={account.rows}>
            {history.items.map((gift, at) => (
              <Gift key={String(at)} gift={gift} />
            ))}
          </ul>
          <div>{give}</div>
        </>
      )}
    </>
  );
}

function Gift({ gift }: { gift: Schemas["DonationsGift"] }) {
  const { t } = useTranslation("giving");
  const { money, dateRange, time } = useFormats();
  const remarks = [
    ...useDedicationText()(gift),
    gift.roundUp && t("history.roundUp"),
    gift.giftAid && t("history.giftAid"),
    gift.refunded && t("history.refunded"),
  ].filter(Boolean);
  const Amount = gift.refunded ? "s" : "span";
  return (
    <li>
      <div>
        <p className={account.name}>{[gift.fund, gift.appeal].filter(Boolean).join(" · ")}</p>
        {remarks.length > 0 && <p className={styles.hint}>{remarks.join(" · ")}</p>}
        <p className={styles.hint}>
          {dateRange(gift.givenAt, gift.givenAt)} {time(gift.givenAt)} ·{" "}
          <Link to="/order/confirmed" search={{ order: gift.orderToken }}>
            {t("history.order")}
          </Link>
        </p>
      </div>
      <Amount className={styles.amount}>{money(gift.amount)}</Amount>
    </li>
  );
}
