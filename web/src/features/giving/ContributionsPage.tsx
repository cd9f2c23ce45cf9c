import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Cause, causesQuery } from "@/api/giving";
import { useFormats, useVenue } from "@/api/venue";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { buttonClass } from "@/ui/Button";
import { Option, Options } from "@/ui/Options";
import { Message, Page } from "@/ui/Page";
import { GiftForm } from "./GiftForm";
import styles from "./Giving.module.css";

const idOf = ({ fundId, appealId }: Partial<Cause>) => (appealId ? `appeal ${appealId}` : `fund ${fundId}`);

export function ContributionsPage() {
  const { t } = useTranslation(["giving", "shop"]);
  const { memberships } = useVenue();
  const { data: causes } = useSuspenseQuery(causesQuery);
  const { fund, appeal } = useSearch({ from: "/contributions" });
  const linked = idOf({ fundId: fund, appealId: appeal });
  const [chosen, setChosen] = useState<string>();
  const cause = causes.find((one) => idOf(one) === (chosen ?? linked)) ?? causes[0];
  const toMemberships = memberships && (
    <Link to="/contributions/memberships" className={buttonClass("plain")}>
      {t("members.link")}
    </Link>
  );

  if (!cause) {
    return (
      <Page>
        <Message title={t("title")} actions={toMemberships || <BrowseEvents look="plain" />}>
          {t("closed")}
        </Message>
      </Page>
    );
  }
  return (
    <Page className={styles.page}>
      <div className={styles.intro}>
        <h1>{t("title")}</h1>
        <p className={styles.lead}>{t("lead")}</p>
        {(fund || appeal) && !causes.some((one) => idOf(one) === linked) && <p>{t("linkClosed")}</p>}
      </div>
      <Options legend={t("cause")}>
        {causes.map((one) => (
          <Option key={idOf(one)} name="cause" checked={one === cause} onChange={() => setChosen(idOf(one))}>
            <CauseWords cause={one} />
          </Option>
        ))}
      </Options>
      <div className={styles.gift}>
        <GiftForm cause={cause} />
      </div>
      {toMemberships && (
        <section className={styles.card}>
          <h2>{t("members.title")}</h2>
          <p className={styles.lead}>{t("members.text")}</p>
          {toMemberships}
        </section>
      )}
    </Page>
  );
}

function CauseWords({ cause: { name, description, goal, raised = 0, endsAt } }: { cause: Cause }) {
  const { t } = useTranslation("giving");
  const { money, dateRange } = useFormats();
  const facts = [
    goal && t("raised", { raised: money(raised), goal: money(goal) }),
    endsAt && t("until", { date: dateRange(endsAt, endsAt) }),
  ].filter(Boolean);
  return (
    <>
      <span className={styles.causeName}>{name}</span> {description && <small>{description}</small>}{" "}
      {goal && (
        <span className={styles.bar}>
          <span style={{ width: `${(100 * raised) / goal}%` }} />
        </span>
      )}
      {facts.length > 0 && <small>{facts.join(" · ")}</small>}
    </>
  );
}
