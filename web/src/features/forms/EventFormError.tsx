import { useQueryErrorResetBoundary } from "@tanstack/react-query";
import { type ErrorComponentProps, Link, useParams, useRouter } from "@tanstack/react-router";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, isTransient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { Button, buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";

export function EventFormError({ error }: ErrorComponentProps) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const router = useRouter();
  const { event = "" } = useParams({ strict: false });
  const { reset } = useQueryErrorResetBoundary();
  useEffect(() => void reset(), [reset]);
  const refused = error instanceof ApiError;
  return (
    <Page>
      <Message
        title={t("event.formFailed")}
        actions={
          <>
            {(!refused || isTransient(error)) && (
              <Button look="main" onClick={() => (refused ? router.invalidate() : location.reload())}>
                {t("shell.retry")}
              </Button>
            )}
            <Link
              to="/events/$event"
              params={{ event }}
              activeOptions={{ exact: true }}
              className={buttonClass("plain")}
            >
              {t("event.about")}
            </Link>
          </>
        }
      >
        {errorText(error)}
      </Message>
    </Page>
  );
}
