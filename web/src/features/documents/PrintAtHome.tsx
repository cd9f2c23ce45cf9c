import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { orderFiles, upcomingQuery } from "@/api/documents";
import { Loading, Message } from "@/ui/Page";
import styles from "./Documents.module.css";
import { Fetched } from "./Fetched";
import { PrintLinks } from "./FileLink";
import { selfServed, visitsOf } from "./performances";
import { PerformanceHeading } from "./Visits";

/** The upcoming orders whose tickets can be printed. It stands under the page's title, and fetches its own texts. */
export function PrintAtHome() {
  const { t, ready } = useTranslation("tickets");
  const query = useQuery({ ...upcomingQuery, select: (orders) => orders.filter(selfServed) });
  if (!ready) return <Loading />;
  return (
    <Fetched query={query} level={2}>
      {(orders) =>
        orders.length === 0 ? (
          <Message level={2} title={t("noneToPrint")} />
        ) : (
          <ul className={styles.list}>
            {orders.map((papers) => (
              <li key={papers.orderNumber} className={styles.visit}>
                {visitsOf([papers]).map(({ key, first }) => (
                  <div key={key} className={styles.head}>
                    <PerformanceHeading ticket={first} />
                  </div>
                ))}
                <p className={styles.soft}>
                  {t("inOrder", { count: papers.items.length, number: papers.orderNumber })}
                </p>
                <ul className={styles.files}>
                  <PrintLinks files={orderFiles(papers.orderToken)} count={papers.items.length} />
                </ul>
              </li>
            ))}
          </ul>
        )
      }
    </Fetched>
  );
}
