import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { inboxQuery } from "@/api/inbox";
import { useFormats } from "@/api/venue";
import { Message, Page } from "@/ui/Page";
import styles from "./Inbox.module.css";
import { OpenMail } from "./OpenMail";

export function InboxPage() {
  const { t } = useTranslation("tickets");
  const { shortDate, time } = useFormats();
  const { mail } = useSearch({ from: "/inbox" });
  const { data: envelopes } = useSuspenseQuery(inboxQuery);
  return (
    <Page>
      <h1>{t("inbox.title")}</h1>
      <p className={styles.lede}>{t("inbox.lede")}</p>
      {envelopes.length === 0 ? (
        <Message level={2} title={t("inbox.empty")}>
          {t("inbox.emptyText")}
        </Message>
      ) : (
        <div className={styles.panes} data-open={mail ? "" : undefined}>
          <ul className={styles.list}>
            {envelopes.map(({ id, to, subject, sentAt }) => (
              <li key={id}>
                <Link to="/inbox" search={{ mail: id }}>
                  <strong>{subject}</strong>
                  <small>
                    {to} · {shortDate(sentAt)} {time(sentAt)}
                  </small>
                </Link>
              </li>
            ))}
          </ul>
          {mail && <OpenMail key={mail} id={mail} />}
        </div>
      )}
    </Page>
  );
}
