import type { ReactNode } from "react";
import { Icon } from "./Icon";
import styles from "./Notice.module.css";

/** Something that went wrong, set beside its cause. */
export function Notice({ children }: { children: ReactNode }) {
  return (
    <div className={styles.notice} role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
