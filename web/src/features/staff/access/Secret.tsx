import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import styles from "./Access.module.css";

/** There is no clipboard without HTTPS, and then no button: the text can still be selected. */
export function CopyButton({ text }: { text: string }) {
  const { t } = useTranslation("staff-access");
  const [state, setState] = useState<"copy" | "copied" | "notCopied">("copy");
  if (!navigator.clipboard) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setState("copied"),
      () => setState("notCopied"),
    );
  return (
    <Button aria-live="polite" onClick={copy}>
      {t(`secret.${state}`)}
    </Button>
  );
}

export function Secret({ label, value }: { label: string; value: string }) {
  return (
    <div className={`${styles.form} ${styles.withButton}`}>
      <TextField label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <CopyButton text={value} />
    </div>
  );
}

/** Shows what cannot be had again. */
export function ShownOnce(props: { title: string; children: ReactNode; onDismiss: () => void }) {
  const { t } = useTranslation("staff");
  const close = (
    <Button look="main" onClick={props.onDismiss}>
      {t("common.close")}
    </Button>
  );
  return <Dialog {...props} actions={close} />;
}
