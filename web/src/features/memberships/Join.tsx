import { useMutation } from "@tanstack/react-query";
import { Link, useLocation } from "@tanstack/react-router";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { useBasket } from "@/api/basket";
import { addMembership, keyOf, type Level, type Method } from "@/api/memberships";
import { useErrorText } from "@/api/useErrorText";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import styles from "./Memberships.module.css";
import { useWords } from "./useWords";

interface Props {
  level: Level;
  renewalDays: number;
  /** Absent in the checkout, whose own button is the main one. */
  onAdded?: () => unknown;
}

/** The choice of how to renew and the button that adds a level, or what stands in the way. */
export function Join({ level, renewalDays, onAdded }: Props) {
  const { t } = useTranslation(["memberships", "shop"]);
  const { day } = useWords();
  const errorText = useErrorText();
  const customer = useCustomer();
  const { href } = useLocation();
  const name = useId();
  const inBasket = useBasket()?.lines.some(({ key }) => key === keyOf(level));
  const [renewal, setRenewal] = useState<Method>();
  const add = useMutation({ mutationFn: () => addMembership(level.id, renewal), onSuccess: onAdded });
  const held = level.heldUntil && (
    <p className={styles.good}>{t("heldUntil", { date: day(level.heldUntil) })}</p>
  );

  if (level.loginRequired && !customer) {
    return (
      <div className={styles.stack}>
        <p>{t("shop:errors.membership_login_required")}</p>
        <Link to="/login" search={{ next: href }} className={buttonClass("main")}>
          {t("logIn")}
        </Link>
      </div>
    );
  }
  if (level.tooEarly) {
    return (
      <div className={styles.stack}>
        {held}
        <Link to="/account/memberships" className={buttonClass("plain")}>
          {t("manage")}
        </Link>
      </div>
    );
  }
  if (inBasket && !add.isPending) {
    return (
      <div className={styles.stack}>
        <p>{t("inBasket")}</p>
        <Link to="/checkout/basket" className={buttonClass("main")}>
          {t("toBasket")}
        </Link>
      </div>
    );
  }
  return (
    <div className={styles.stack}>
      {held}
      {level.renewals.length > 0 && (
        <Options legend={t("renewal.legend")}>
          {[undefined, ...level.renewals].map((method) => (
            <Option
              key={method ?? ""}
              name={name}
              checked={method === renewal}
              onChange={() => setRenewal(method)}
            >
              <b>{t(`renewal.${method ?? "once"}`)}</b>{" "}
              <small>{method ? t("renewal.laterHint", { count: renewalDays }) : t("renewal.onceHint")}</small>
            </Option>
          ))}
        </Options>
      )}
      {add.isError && (
        <Notice>
          {t("addFailed")} {errorText(add.error)}
        </Notice>
      )}
      <Button look={onAdded ? "main" : "plain"} busy={add.isPending} onClick={() => add.mutate()}>
        {t(level.heldUntil ? "addNext" : "add")}
      </Button>
    </div>
  );
}
