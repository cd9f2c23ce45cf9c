import { useState } from "react";
import { useTranslation } from "react-i18next";
import { changePassword, useCustomer } from "@/api/account";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import layout from "./Account.module.css";
import { Done, PasswordField, Username } from "./Fields";
import styles from "./Forms.module.css";
import { useIsOwner } from "./sections";
import { useAccountForm } from "./useAccountForm";

const EMPTY = { currentPassword: "", password: "", confirmPassword: "" };

export function PasswordPage() {
  const { t } = useTranslation("account");
  const customer = useCustomer();
  const owner = useIsOwner();
  const { form, field, submits, busy, failed } = useAccountForm("password", EMPTY);
  const [saved, setSaved] = useState(false);
  if (!customer) return null;

  async function save(values: typeof EMPTY) {
    await changePassword(values);
    form.reset(EMPTY);
    setSaved(true);
  }
  return (
    <>
      <h1>{t(customer.hasPassword ? "password.title" : "password.choose")}</h1>
      <p className={layout.lead}>{t(owner ? "password.lead" : "errors.switched_account")}</p>
      {owner && (
        <form
          className={`${styles.form} ${layout.narrow}`}
          onChange={() => setSaved(false)}
          {...submits(save)}
        >
          <Username email={customer.email} />
          {customer.hasPassword && <PasswordField {...field("currentPassword")} />}
          <PasswordField fresh {...field("password")} label={t("password.new")} />
          <PasswordField {...field("confirmPassword")} autoComplete="new-password" />
          {failed && <Notice>{failed}</Notice>}
          <div className={styles.actions}>
            <Button type="submit" look="main" busy={busy}>
              {t("password.save")}
            </Button>
            <Done>{saved && t("password.saved")}</Done>
          </div>
        </form>
      )}
    </>
  );
}
