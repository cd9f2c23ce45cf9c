import { useBlocker } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { Confirm } from "./Confirm";

/** Asks before work that is not saved is left behind. Navigate with `ignoreBlocker` after saving. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }) {
  const { t } = useTranslation("staff-settings");
  const blocker = useBlocker({
    shouldBlockFn: ({ current, next }) => current.pathname !== next.pathname,
    disabled: !unsaved,
    withResolver: true,
  });
  if (blocker.status !== "blocked") return null;
  return (
    <Confirm
      title={t("leave.title")}
      action={t("leave.action")}
      onConfirm={blocker.proceed}
      onDismiss={blocker.reset}
    >
      <p>{t("leave.text")}</p>
    </Confirm>
  );
}
