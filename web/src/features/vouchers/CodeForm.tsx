import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useErrorText } from "@/api/useErrorText";
import { TextField } from "@/ui/Field";
import styles from "./Vouchers.module.css";

interface Props {
  id?: string;
  initial?: string;
  sending: { mutate: (code: string) => void; isPending: boolean; error: unknown };
  children?: ReactNode;
}

export function CodeForm({ id, initial = "", sending, children }: Props) {
  const { t } = useTranslation("vouchers");
  const errorText = useErrorText();
  const [code, setCode] = useState(initial);
  return (
    <form
      id={id}
      className={styles.code}
      onSubmit={(event) => {
        event.preventDefault();
        // React would hand it on to the checkout's form, which pays.
        event.stopPropagation();
        if (!sending.isPending) sending.mutate(code);
      }}
    >
      <TextField
        label={t("code")}
        placeholder="XXXX-XXXXXXXXX"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={100}
        value={code}
        error={sending.error ? errorText(sending.error) : undefined}
        onChange={({ target }) => setCode(target.value)}
      />
      {children}
    </form>
  );
}
