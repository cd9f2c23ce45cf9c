import { type ComponentProps, type ReactNode, useEffect, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Failure, fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import styles from "./Access.module.css";

/** Reads a field of the form that was sent. */
export type Typed = (name: string) => string;

export interface Sending {
  error: unknown;
  isPending: boolean;
}

interface FormProps {
  id?: string;
  sending: Sending;
  onSend: (typed: Typed) => void;
  children: ReactNode;
}

/** Its fields keep their own text, which is what password managers fill in most reliably. */
export function Form({ id, sending, onSend, children }: FormProps) {
  const ownId = useId();
  const formId = id ?? ownId;
  useEffect(() => {
    const faulty = document.getElementById(formId)?.querySelector(`[name="${fieldOf(sending.error)}"]`);
    if (faulty instanceof HTMLInputElement) faulty.focus();
  }, [formId, sending.error]);
  return (
    <form
      id={formId}
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!sending.isPending) onSend((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}

/** Gives a refusal to the field that it names, and leaves any other as `rest`. */
export function useRefusal<Name extends string>(error: unknown, ...names: Name[]) {
  const text = useFailureText();
  const named = names.find((name) => name === fieldOf(error));
  return {
    field: (name: Name) => ({ name, error: name === named ? text(error) : undefined }),
    rest: named ? null : <Failure error={error} />,
  };
}

interface DialogProps extends FormProps {
  title: string;
  action: string;
  onDismiss: () => void;
}

export function FormDialog({ title, action, onDismiss, ...form }: DialogProps) {
  const { t } = useTranslation("staff");
  const id = useId();
  const actions = (
    <>
      <Button onClick={onDismiss}>{t("common.back")}</Button>
      <Button look="main" type="submit" form={id} busy={form.sending.isPending}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onDismiss={onDismiss}>
      <Form id={id} {...form} />
    </Dialog>
  );
}

type FieldProps = ComponentProps<typeof TextField>;

export const EMAIL = { type: "text", inputMode: "email", autoCapitalize: "none", spellCheck: false } as const;

/** It can be shown, and so is not asked for twice. */
export function NewPasswordField(props: Omit<FieldProps, "label">) {
  const { t } = useTranslation("staff-access");
  const [shown, setShown] = useState(false);
  return (
    <div>
      <div className={styles.withButton}>
        <TextField
          label={t("fields.newPassword")}
          type={shown ? "text" : "password"}
          autoComplete="new-password"
          autoCapitalize="none"
          spellCheck={false}
          {...props}
        />
        <Button onClick={() => setShown(!shown)}>{t(shown ? "fields.hide" : "fields.show")}</Button>
      </div>
      <span className={styles.second}>{t("fields.passwordRule")}</span>
    </div>
  );
}

export function CodeField(props: Partial<FieldProps>) {
  const { t } = useTranslation("staff-access");
  return <TextField label={t("fields.code")} autoComplete="one-time-code" spellCheck={false} {...props} />;
}

/** Tells a password manager whose password the form is about. */
export const Username = ({ email }: { email: string }) => (
  <input hidden readOnly autoComplete="username" value={email} />
);

export function Title({ children }: { children: string }) {
  useEffect(() => {
    document.title = children;
  }, [children]);
  return <h1>{children}</h1>;
}
