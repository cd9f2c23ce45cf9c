import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useErrorText } from "@/api/useErrorText";
import { termsQuery } from "@/api/venue";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import styles from "./Steps.module.css";

interface Props {
  accepted: boolean;
  error: string | undefined;
  onChange: (accepted: boolean) => void;
}

export function Terms({ accepted, error, onChange }: Props) {
  const { t } = useTranslation("checkout");
  const terms = useQuery(termsQuery);
  const errorText = useErrorText();
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <div>
      <div className={styles.terms}>
        <label>
          <input
            type="checkbox"
            checked={accepted}
            aria-invalid={error ? true : undefined}
            aria-describedby={error && id}
            onChange={({ target }) => onChange(target.checked)}
          />
          {t("terms.accept")}
        </label>
        <Button look="quiet" onClick={() => setOpen(true)}>
          {t("terms.read")}
        </Button>
      </div>
      <FieldError id={id} message={error} />
      {open && (
        <Sheet title={t("terms.title")} onDismiss={() => setOpen(false)}>
          {terms.isError && <Notice>{errorText(terms.error)}</Notice>}
          {terms.data?.text && <p className={styles.ownTerms}>{terms.data.text}</p>}
          <p>{t("terms.withdrawal")}</p>
          <p>{t("terms.entry")}</p>
          <p>{t("terms.data")}</p>
        </Sheet>
      )}
    </div>
  );
}
