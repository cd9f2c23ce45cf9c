import { type ReactNode, useId } from "react";
import type { FieldValues } from "react-hook-form";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import styles from "./Forms.module.css";
import type { AccountForm } from "./useAccountForm";

interface Props<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  of: AccountForm<Values>;
  send: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A form in a modal, which closes once it is sent. */
export function FormSheet<Values extends FieldValues>(props: Props<Values>) {
  const id = useId();
  const { submits, busy, failed } = props.of;
  return (
    <Sheet
      title={props.title}
      onDismiss={props.onClose}
      actions={
        <Button type="submit" form={id} look="main" busy={busy}>
          {props.submitLabel}
        </Button>
      }
    >
      <form id={id} className={styles.form} {...submits((values) => props.send(values).then(props.onClose))}>
        {props.children}
        {failed && <Notice>{failed}</Notice>}
      </form>
    </Sheet>
  );
}
