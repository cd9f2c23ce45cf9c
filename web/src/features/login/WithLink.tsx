import { Link } from "@tanstack/react-router";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { type MailedLink, readLink } from "@/api/account";
import { isTransient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { Button, buttonClass } from "@/ui/Button";
import { Loading, Message, Page } from "@/ui/Page";

interface Props {
  token: string;
  /** Where a new link is asked for. */
  again: "/login" | "/reset-password";
  children: (link: MailedLink) => ReactNode;
}

/** Reads a mailed link without using it. Not a query: asking again after its use would say that it has expired. */
export function WithLink({ token, again, children }: Props) {
  const { t } = useTranslation("account");
  const errorText = useErrorText();
  const [read, setRead] = useState<{ link?: MailedLink; error?: unknown }>();
  useEffect(() => {
    if (read) return;
    readLink(token).then(
      (link) => setRead({ link }),
      (error: unknown) => setRead({ error }),
    );
  }, [token, read]);

  if (!read) return <Loading />;
  if (read.link) return children(read.link);
  return (
    <Page>
      {isTransient(read.error) ? (
        <Message
          title={t("link.unread")}
          actions={<Button onClick={() => setRead(undefined)}>{t("retry")}</Button>}
        >
          {errorText(read.error)}
        </Message>
      ) : (
        <Message
          title={t("link.expired")}
          actions={
            <Link to={again} className={buttonClass("main")}>
              {t("link.again")}
            </Link>
          }
        >
          {t("errors.link_expired")}
        </Message>
      )}
    </Page>
  );
}
