import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { upcomingQuery } from "@/api/documents";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import styles from "./Documents.module.css";
import { Fetched } from "./Fetched";
import { visitsOf } from "./performances";
import { Visits } from "./Visits";

/** With `sharing`, only the tickets that are or can be shared. */
export function YourTicketsPage({ sharing = false }: { sharing?: boolean }) {
  const { t } = useTranslation(["tickets", "shop"]);
  const customer = useCustomer();
  const query = useQuery(upcomingQuery);
  return (
    <Page>
      <div className={styles.column}>
        <h1>{t(sharing ? "sharing.title" : "title")}</h1>
        {sharing && <p>{t("sharing.lede")}</p>}
        {!customer && (
          <div className={styles.actions}>
            <p className={styles.soft}>{t(sharing ? "sharing.guest" : "guest")}</p>
            <Link
              to="/login"
              search={{ next: sharing ? "/shared-tickets" : "/your-tickets" }}
              className={buttonClass("plain")}
            >
              {t("logIn")}
            </Link>
          </div>
        )}
        <Fetched query={query} level={2}>
          {(orders) => {
            const visits = visitsOf(orders).filter(
              ({ papers, tickets }) => !sharing || papers.shareable || tickets.some(({ share }) => share),
            );
            if (visits.length > 0) return <Visits visits={visits} />;
            return (
              <Message
                level={2}
                title={t(sharing ? "sharing.none" : "none")}
                actions={<BrowseEvents look="plain" />}
              />
            );
          }}
        </Fetched>
      </div>
    </Page>
  );
}
