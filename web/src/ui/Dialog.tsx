import { type ReactNode, useId } from "react";
import styles from "./Dialog.module.css";
import { useModal } from "./useModal";

interface Props {
  title: string;
  children: ReactNode;
  actions: ReactNode;
  /** Escape was pressed. */
  onDismiss: () => void;
  /** It interrupts, rather than answers a press. */
  alert?: boolean;
}

/** A short question or message, open while it is rendered. */
export function Dialog({ title, children, actions, onDismiss, alert }: Props) {
  const id = useId();
  return (
    <dialog
      {...useModal(onDismiss)}
      className={styles.dialog}
      role={alert ? "alertdialog" : undefined}
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}body`}
    >
      <h2 id={`${id}title`}>{title}</h2>
      <div id={`${id}body`} className={styles.body}>
        {children}
      </div>
      <div className={styles.actions}>{actions}</div>
    </dialog>
  );
}
