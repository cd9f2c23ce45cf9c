import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { endOnBehalf, sessionQuery } from "@/api/account";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import styles from "./OnBehalfNotice.module.css";

/** Keeps staff from forgetting whose account they have open. */
export function OnBehalfNotice() {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const { customer, onBehalf } = useQuery(sessionQuery).data ?? {};
  const end = useMutation({ mutationFn: endOnBehalf });
  if (!customer || !onBehalf) return null;
  const names = { staff: onBehalf.name, customer: `${customer.firstName} ${customer.lastName}` };
  return (
    <aside className={`${styles.notice} screen-only`} aria-label={t("onBehalf.label")}>
      <p>{end.isError ? errorText(end.error) : t("onBehalf.booking", names)}</p>
      <Button busy={end.isPending || end.isSuccess} onClick={() => end.mutate(customer.id)}>
        {t("onBehalf.end")}
      </Button>
    </aside>
  );
}
