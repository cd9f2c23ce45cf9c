import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { logIn, requestLoginLink } from "@/api/account";
import { ApiError } from "@/api/client";
import { Failed } from "@/features/account/Failed";
import { EmailField, PasswordField } from "@/features/account/Fields";
import forms from "@/features/account/Forms.module.css";
import { useAccountForm } from "@/features/account/useAccountForm";
import { recall, remember } from "@/lib/tabMemory";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { botToken } from "./botCheck";
import { MailSent, TYPED_EMAIL, useBotCheck, useGoOn } from "./Entry";
import styles from "./Entry.module.css";

/**
 * First the address, then a password or a mailed link. Both fields stay in the one form throughout, so
 * that a password manager can fill and save them together.
 */
export function LoginForm({ next }: { next?: string }) {
  const { t } = useTranslation("account");
  const goOn = useGoOn();
  const [step, setStep] = useState<"email" | "password">("email");
  const { form, field, submits, busy, failed } = useAccountForm("login", {
    email: recall(TYPED_EMAIL),
    password: "",
  });
  const email = form.watch("email");
  const link = useMutation({
    mutationFn: async () => requestLoginLink({ email, next, botToken: await botToken("login") }),
  });
  useBotCheck();

  function show(shown: typeof step) {
    link.reset();
    form.clearErrors();
    flushSync(() => setStep(shown));
    form.setFocus(shown);
  }

  async function send({ password }: { password: string }) {
    if (step === "email") {
      if (!/\S@\S+\.\S/.test(email)) throw new ApiError(422, { code: "email_invalid", field: "email" });
      remember(TYPED_EMAIL, email);
      return show("password");
    }
    link.reset();
    try {
      await logIn({ email, password, botToken: await botToken("login") });
    } catch (error) {
      if (error instanceof ApiError && error.problem.field === "email") show("email");
      throw error;
    }
    await goOn(next);
  }

  const second = step === "password";
  return (
    <form className={forms.form} {...submits(send)}>
      <div hidden={second}>
        <EmailField {...field("email")} />
      </div>
      {second && (
        <p className={styles.who}>
          <span>{email}</span>
          <Button look="quiet" onClick={() => show("email")}>
            {t("login.change")}
          </Button>
        </p>
      )}
      <div hidden={!second}>
        <PasswordField {...field("password", second ? "required" : "optional")} />
      </div>
      {failed && <Notice>{failed}</Notice>}
      <Button type="submit" look="main" busy={busy}>
        {t(second ? "login.submit" : "login.continue")}
      </Button>
      {second && (
        <>
          <Link to="/reset-password" search={{ next }} className={`${styles.aside} ${forms.start}`}>
            {t("login.forgot")}
          </Link>
          <p className={styles.or}>{t("login.or")}</p>
          {link.data && <MailSent email={link.data.email} />}
          <Failed to="mail" error={link.error} />
          <Button busy={link.isPending} onClick={() => link.mutate()}>
            {t(link.data ? "login.linkAgain" : "login.link")}
          </Button>
        </>
      )}
      <p className={styles.aside}>
        {t("login.new")}{" "}
        <Link to="/register" search={{ next }} onClick={() => remember(TYPED_EMAIL, email)}>
          {t("register.title")}
        </Link>
      </p>
    </form>
  );
}
