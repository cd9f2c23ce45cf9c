import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { reloadProgramme } from "@/api/staff/events";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Done, Hint } from "@/features/staff/kit/Layout";
import { LeaveGuard } from "@/features/staff/kit/LeaveGuard";
import { Button } from "@/ui/Button";
import styles from "./Events.module.css";

interface Props {
  children: ReactNode;
  /** The button's words, if not Save. */
  action?: string;
  draft: { changed: boolean; discard: () => void };
  saving: { isPending: boolean; isSuccess: boolean; error: unknown; reset: () => void };
  onSave: () => void;
}

/** A long form whose button stays in view. It leads to a refused field, and asks before unsaved work is left. */
export function EditForm({ children, action, draft, saving, onSave }: Props) {
  const { t } = useTranslation(["staff-events", "staff"]);
  const fields = useRef<HTMLDivElement>(null);
  const [besideField, setBesideField] = useState(false);
  useLayoutEffect(() => {
    const message = saving.error ? fields.current?.querySelector("[role=alert]") : undefined;
    setBesideField(Boolean(message));
    message?.scrollIntoView({ block: "center" });
    message?.parentElement
      ?.querySelector<HTMLElement>("input, select, textarea")
      ?.focus({ preventScroll: true });
  }, [saving.error]);

  async function loadLatest() {
    await reloadProgramme();
    draft.discard();
    saving.reset();
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) onSave();
      }}
    >
      <div ref={fields} className={styles.form}>
        {children}
      </div>
      <div className={styles.bar}>
        {!besideField && <Failure error={saving.error} />}
        <Actions>
          <Button type="submit" look="main" busy={saving.isPending}>
            {action ?? t("staff:common.save")}
          </Button>
          {codeOf(saving.error) === "edit_conflict" && (
            <Button onClick={loadLatest}>{t("staff:common.loadLatest")}</Button>
          )}
          <Done>{saving.isSuccess && !draft.changed && t("staff:common.saved")}</Done>
          {draft.changed && !action && <Hint>{t("form.unsaved")}</Hint>}
        </Actions>
      </div>
      <LeaveGuard unsaved={draft.changed} />
    </form>
  );
}
