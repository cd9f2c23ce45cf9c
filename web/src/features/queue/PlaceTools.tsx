import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import styles from "./Queue.module.css";
import type { usePlace } from "./usePlace";

interface Props {
  code: string;
  leave: ReturnType<typeof usePlace>["leave"];
  codeShown: boolean;
  onCodeShown: (shown: boolean) => void;
}

/** What a visitor can do with their place: have the box office let them in, or give it up. */
export function PlaceTools({ code, leave, codeShown, onCodeShown }: Props) {
  const { t } = useTranslation("queue");
  const errorText = useErrorText();
  const [asked, setAsked] = useState(false);
  const stay = () => setAsked(false);

  return (
    <div className={styles.tools}>
      <p>{t("kept")}</p>
      <details open={codeShown} onToggle={({ currentTarget }) => onCodeShown(currentTarget.open)}>
        <summary>{t("help.title")}</summary>
        <p>{t("help.text")}</p>
        <p className={styles.code} translate="no">
          {code}
        </p>
      </details>
      <Button look="quiet" onClick={() => setAsked(true)}>
        {t("leave.action")}
      </Button>
      {asked && (
        <Dialog
          title={t("leave.title")}
          onDismiss={stay}
          actions={
            <>
              <Button look="main" onClick={stay}>
                {t("leave.stay")}
              </Button>
              <Button busy={leave.isPending} onClick={() => leave.mutate()}>
                {t("leave.action")}
              </Button>
            </>
          }
        >
          <p>{t("leave.text")}</p>
          {leave.error && <Notice>{errorText(leave.error)}</Notice>}
        </Dialog>
      )}
    </div>
  );
}
