import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { Icon } from "./Icon";
import styles from "./Sheet.module.css";
import { useModal } from "./useModal";

interface Props {
  title: string;
  children: ReactNode;
  /** They stay in view while the content scrolls. */
  actions?: ReactNode;
  /** Escape, the close button, or a press outside. */
  onDismiss: () => void;
}

/** A modal with room for a form or a list. On a phone it rises from the bottom, within the thumb's reach. */
export function Sheet({ title, children, actions, onDismiss }: Props) {
  const { t } = useTranslation();
  const id = useId();
  return (
    <dialog
      {...useModal(onDismiss)}
      className={styles.sheet}
      aria-labelledby={id}
      // Not on click: the tap that opened the sheet ends in one, on whatever is then under the finger.
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onDismiss()}
    >
      <div className={styles.header}>
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <Button look="icon" aria-label={t("shell.close")} onClick={onDismiss}>
          <Icon name="close" />
        </Button>
      </div>
      <div className={styles.body}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
