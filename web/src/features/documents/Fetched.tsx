import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isTransient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Loading, Message } from "@/ui/Page";

interface Props<T> {
  query: UseQueryResult<T>;
  /** 1 where the page has no title without its data. */
  level: 1 | 2;
  children: (data: T) => ReactNode;
}

/** Shows tickets once they are here. They outlast a lost connection, as in a foyer, but not a refusal. */
export function Fetched<T>({ query: { data, error, refetch }, level, children }: Props<T>) {
  const { t } = useTranslation("tickets");
  const errorText = useErrorText();
  if (data !== undefined && (!error || isTransient(error))) return children(data);
  if (!error) return <Loading />;
  return (
    <Message
      level={level}
      title={t("unavailable")}
      actions={isTransient(error) && <Button onClick={() => refetch()}>{t("retry")}</Button>}
    >
      {errorText(error)}
    </Message>
  );
}
