import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { reloadProgramme } from "@/api/staff/events";
import { Failure } from "@/features/staff/kit/Failure";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import styles from "./Events.module.css";

interface Props {
  title: string;
  action: string;
  children: ReactNode;
  busy: boolean;
  /** A refusal that no field shows. */
  error: unknown;
  onSubmit: () => void;
  onDismiss: () => void;
}

/** A short form, open while it is rendered. */
export function FormDialog({ title, action, children, busy, error, onSubmit, onDismiss }: Props) {
  const { t } = useTranslation("staff");
  const id = useId();
  const actions = (
    <>
      <Button onClick={onDismiss}>{t("common.back")}</Button>
      {codeOf(error) === "edit_conflict" ? (
        <Button onClick={() => reloadProgramme().then(onDismiss)}>{t("common.loadLatest")}</Button>
      ) : (
        <Button type="submit" form={id} look="main" busy={busy}>
          {action}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} onDismiss={onDismiss} actions={actions}>
      <form
        id={id}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) onSubmit();
        }}
      >
        {children}
        <Failure error={error} />
      </form>
    </Dialog>
  );
}
