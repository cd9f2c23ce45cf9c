import { useQuery } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { isTransient } from "@/api/client";
import { enterBypass } from "@/api/maintenance";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Loading, Message, Page } from "@/ui/Page";

/** Trades the secret after # for a cookie, and goes on to the shop. */
export function BypassPage() {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const secret = useLocation({ select: ({ hash }) => hash });
  const { isSuccess, error, refetch } = useQuery({
    queryKey: ["bypass", secret],
    queryFn: () => enterBypass(secret).then(() => true),
  });
  useEffect(() => {
    if (isSuccess) location.replace("/");
  }, [isSuccess]);
  if (!error) return <Loading />;
  return (
    <Page>
      <Message
        title={t(isTransient(error) ? "shell.failed" : "maintenance.badLink")}
        actions={isTransient(error) && <Button onClick={() => refetch()}>{t("shell.retry")}</Button>}
      >
        {errorText(error)}
      </Message>
    </Page>
  );
}
