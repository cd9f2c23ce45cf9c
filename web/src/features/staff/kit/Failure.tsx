import type { FlatNamespace } from "i18next";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { isForStaff, partsLoaded } from "@/lib/i18n";
import { Notice } from "@/ui/Notice";

/** Words an error from its code. A refusal that has no text is given in the server's own words, which name the cause. */
export function useFailureText(): (error: unknown) => string {
  const { i18n } = useTranslation();
  const shopText = useErrorText();
  return (error) => {
    if (!(error instanceof ApiError)) return shopText(error);
    const key = `errors.${error.code}`;
    const loaded = partsLoaded();
    const has = (ns: FlatNamespace) => i18n.exists(key, { ns });
    const own = loaded.find((ns) => isForStaff(ns) && has(ns));
    if (own) return String(i18n.t(key as never, { ...error.problem, ns: own } as never));
    const generic = error.code === "invalid_request" || !loaded.some(has);
    return generic && error.status < 500 && error.problem.detail ? error.problem.detail : shopText(error);
  };
}

/** The field of the request that the server refused, if it named one. */
export const fieldOf = (error: unknown): string | undefined =>
  error instanceof ApiError ? error.problem.field : undefined;

/** Shows nothing while there is no error. */
export function Failure({ error }: { error: unknown }) {
  const text = useFailureText();
  return error ? <Notice>{text(error)}</Notice> : null;
}
