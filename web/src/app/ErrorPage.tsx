import { useQueryErrorResetBoundary } from "@tanstack/react-query";
import { type ErrorComponentProps, useRouter } from "@tanstack/react-router";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { Button } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { isChunkError, reloadOnce } from "./chunks";

export const NotFoundPage = () => <NotFound code="not_found" />;

function NotFound({ code }: { code: string }) {
  const { t } = useTranslation();
  return (
    <Page>
      <Message title={t("shell.notFound")} actions={<BrowseEvents look="main" />}>
        {t("shell.failed")} {t(`errors.${code}`, { defaultValue: t("errors.not_found") })}
      </Message>
    </Page>
  );
}

/** It needs nothing from the server, since that may be what failed. */
export function ErrorPage({ error }: ErrorComponentProps) {
  const { t } = useTranslation();
  const router = useRouter();
  const { reset } = useQueryErrorResetBoundary();
  useEffect(() => void reset(), [reset]);
  useEffect(() => {
    if (isChunkError(error)) reloadOnce();
  }, [error]);
  const refusal = error instanceof ApiError ? error : undefined;
  if (refusal?.status === 404) return <NotFound code={refusal.code} />;

  // Anything but a failed request may be a missing chunk, which only a reload fetches again.
  const retry = () => (refusal ? router.invalidate() : location.reload());
  return (
    <Page>
      <Message
        title={t("shell.failed")}
        actions={
          <Button look="main" onClick={retry}>
            {t("shell.retry")}
          </Button>
        }
      >
        {refusal?.code === "maintenance"
          ? t("errors.maintenance")
          : t(refusal?.status === 0 ? "errors.offline" : "shell.reload")}
      </Message>
    </Page>
  );
}
