import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Membership, stopAutoRenew } from "@/api/memberships";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import styles from "./Memberships.module.css";
import { SetUp } from "./SetUp";
import { useWords } from "./useWords";

/** The switch. On needs a mandate and off ends it, so both ask first. */
export function AutoRenew({ membership }: { membership: Membership }) {
  const { t } = useTranslation("memberships");
  const { day } = useWords();
  const errorText = useErrorText();
  const [asking, setAsking] = useState<"on" | "off">();
  const close = () => setAsking(undefined);
  const stop = useMutation({ mutationFn: () => stopAutoRenew(membership.id), onSuccess: close });
  const { autoRenew, setup } = membership;
  if (!autoRenew && !setup) return null;
  return (
    <div className={styles.renewing}>
      <button
        type="button"
        role="switch"
        aria-checked={autoRenew}
        className={styles.switch}
        onClick={() => setAsking(autoRenew ? "off" : "on")}
      >
        {t("auto.label")}
      </button>
      {autoRenew && setup && (
        <Button look="quiet" onClick={() => setAsking("on")}>
          {t("auto.change")}
        </Button>
      )}
      {setup?.wish && <p className={styles.pending}>{t("setup.left")}</p>}
      {asking === "on" && setup && (
        <Sheet title={t("auto.label")} onDismiss={close}>
          <SetUp membership={membership} setup={setup} />
        </Sheet>
      )}
      {asking === "off" && (
        <Dialog
          title={t("auto.offTitle")}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{t("auto.keep")}</Button>
              <Button look="main" busy={stop.isPending} onClick={() => stop.mutate()}>
                {t("auto.off")}
              </Button>
            </>
          }
        >
          <p>
            {t("auto.offText", { date: day(membership.expiresAt) })}{" "}
            {membership.collecting && t("auto.underWay")}
          </p>
          {stop.isError && <Notice>{errorText(stop.error)}</Notice>}
        </Dialog>
      )}
    </div>
  );
}
