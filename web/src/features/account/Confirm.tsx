import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Failed } from "./Failed";

interface Props {
  title: string;
  children: ReactNode;
  remove: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something is removed. */
export function Confirm({ title, children, remove, onClose }: Props) {
  const { t } = useTranslation("account");
  const removal = useMutation({ mutationFn: remove, onSuccess: onClose });
  return (
    <Dialog
      title={title}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("cancel")}</Button>
          <Button look="main" busy={removal.isPending} onClick={() => removal.mutate()}>
            {t("remove")}
          </Button>
        </>
      }
    >
      {children}
      <Failed to="save" error={removal.error} />
    </Dialog>
  );
}
