import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { levelsQuery } from "@/api/memberships";
import { useVenue } from "@/api/venue";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { Benefits, Price } from "./LevelParts";
import styles from "./Memberships.module.css";
import { useWords } from "./useWords";

export function LevelsPage() {
  const { t } = useTranslation(["memberships", "shop"]);
  const { donations } = useVenue();
  const { day } = useWords();
  const { items: levels } = useSuspenseQuery(levelsQuery).data;
  if (levels.length === 0) {
    return (
      <Page>
        <Message title={t("title")} actions={<BrowseEvents look="plain" />}>
          {t("none")}
        </Message>
      </Page>
    );
  }
  return (
    <Page className={styles.page}>
      <div>
        <h1>{t("title")}</h1>
        <p className={styles.lead}>{t("lead")}</p>
      </div>
      <ul className={styles.levels}>
        {levels.map((level) => (
          <li key={level.id} className={styles.card}>
            <h2>{level.name}</h2>
            <Price level={level} />
            {level.summary && <p className={styles.soft}>{level.summary}</p>}
            <Benefits benefits={level.benefits} />
            <div className={styles.foot}>
              {level.heldUntil && (
                <p className={styles.good}>{t("heldUntil", { date: day(level.heldUntil) })}</p>
              )}
              <Link
                to="/contributions/memberships/$membership"
                params={{ membership: level.id }}
                className={buttonClass("plain")}
              >
                {t(level.tooEarly ? "see" : "choose", { name: level.name })}
              </Link>
            </div>
          </li>
        ))}
      </ul>
      {donations && (
        <p>
          <Link to="/contributions" activeOptions={{ exact: true }}>
            {t("give")}
          </Link>
        </p>
      )}
    </Page>
  );
}
