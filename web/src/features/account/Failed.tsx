import type { UseQueryResult } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { type Failure, useFailureText } from "./useAccountForm";

/** Nothing while there is no error. */
export function Failed({ to, error }: { to: Failure; error: unknown }) {
  const failureText = useFailureText();
  return error ? <Notice>{failureText(to, error)}</Notice> : null;
}

/** What stands in for data that has not come. */
export function Awaited({ query }: { query: UseQueryResult }) {
  const { t } = useTranslation("account");
  if (!query.isError) return <Loading />;
  return (
    <Notice>
      {t("failed.fetch")}{" "}
      <Button look="quiet" busy={query.isFetching} onClick={() => query.refetch()}>
        {t("retry")}
      </Button>
    </Notice>
  );
}
