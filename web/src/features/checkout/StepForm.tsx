import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Basket } from "@/api/basket";
import { HeldFor } from "@/features/basket/HeldFor";
import { Totals } from "@/features/basket/Totals";
import { Purse } from "@/features/vouchers/Purse";
import { Button } from "@/ui/Button";
import { Panel } from "@/ui/Columns";
import { Notice } from "@/ui/Notice";
import styles from "./Steps.module.css";
import type { Sending } from "./useStep";

/** A step's content, with the sums beside it or, on a phone, below it. */
export function WithTotals(props: { basket: Basket; children: ReactNode; action?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>{props.children}</div>
      <Panel title={t("basket.summary")}>
        <Totals bill={props.basket} />
        <Purse basket={props.basket} />
        {props.action}
        <HeldFor deadline={props.basket.heldUntil} />
      </Panel>
    </div>
  );
}

export function StepForm({
  sending,
  label,
  children,
}: {
  sending: Sending;
  label?: string;
  children?: ReactNode;
}) {
  const { t } = useTranslation();
  return (
    <form className={styles.form} {...sending.form}>
      {children}
      {sending.notice && <Notice>{sending.notice}</Notice>}
      <Button type="submit" look="main" busy={sending.busy}>
        {label ?? t("seats.continue")}
      </Button>
    </form>
  );
}
