import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { attachmentUrl, mailPageUrl, mailQuery } from "@/api/inbox";
import { useErrorText } from "@/api/useErrorText";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import styles from "./Inbox.module.css";

export function OpenMail({ id }: { id: string }) {
  const { t } = useTranslation("tickets");
  const errorText = useErrorText();
  const { data: mail, error } = useQuery(mailQuery(id));
  const [plain, setPlain] = useState(false);
  return (
    <div className={styles.mail}>
      <div className={styles.bar}>
        <Link to="/inbox" activeOptions={{ exact: true }} className={buttonClass("quiet")}>
          {t("inbox.all")}
        </Link>
        {mail && (
          <Button look="quiet" onClick={() => setPlain(!plain)}>
            {t(plain ? "inbox.asHtml" : "inbox.asText")}
          </Button>
        )}
        {mail?.files.map((name) => (
          <a key={name} href={attachmentUrl(id, name)} download className={buttonClass("quiet")}>
            {name}
          </a>
        ))}
      </div>
      {!mail && (error ? <Notice>{errorText(error)}</Notice> : <Loading />)}
      {mail && plain && <pre>{mail.text}</pre>}
      {mail && !plain && (
        <iframe
          title={mail.subject}
          // No script runs in it, and its links open in this tab.
          sandbox="allow-same-origin allow-top-navigation-by-user-activation"
          src={mailPageUrl(id)}
        />
      )}
    </div>
  );
}
