import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { leaveBypass } from "@/api/maintenance";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import styles from "./Maintenance.module.css";

/** Keeps staff from thinking that the shop is open because it is open to them. */
export function BypassNotice() {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const leave = useMutation({ mutationFn: leaveBypass, onSuccess: () => location.reload() });
  return (
    <div className={`${styles.bypass} screen-only`} role="status">
      {leave.isError ? errorText(leave.error) : t("maintenance.bypassing")}
      <Button look="quiet" busy={leave.isPending} onClick={() => leave.mutate()}>
        {t("maintenance.leave")}
      </Button>
    </div>
  );
}
