import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Failure } from "./Failure";

interface Props {
  title: string;
  /** What it will affect. */
  children: ReactNode;
  /** The button's words, which name the act. */
  action: string;
  onConfirm: () => void;
  onDismiss: () => void;
  /** The act is under way, or cannot be done yet. */
  busy?: boolean;
  error?: unknown;
}

/** Asks before an act that cannot be undone. It is open while it is rendered, and Enter alone does no harm. */
export function Confirm({ title, children, action, onConfirm, onDismiss, busy, error }: Props) {
  const { t } = useTranslation("staff");
  const actions = (
    <>
      <Button onClick={onDismiss}>{t("common.back")}</Button>
      <Button look="main" busy={busy} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onDismiss={onDismiss} actions={actions}>
      {children}
      <Failure error={error} />
    </Dialog>
  );
}
