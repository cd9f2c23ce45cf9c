import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type MailedLink, requestResetLink, resetPassword } from "@/api/account";
import { EmailField, PasswordField, Username } from "@/features/account/Fields";
import forms from "@/features/account/Forms.module.css";
import { useAccountForm } from "@/features/account/useAccountForm";
import { recall } from "@/lib/tabMemory";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { botToken } from "./botCheck";
import { Entry, MailSent, TYPED_EMAIL, useBotCheck, useGoOn } from "./Entry";
import styles from "./Entry.module.css";
import { WithLink } from "./WithLink";

export function ResetPage() {
  const { token, next } = useSearch({ from: "/reset-password" });
  if (!token) return <AskForLink next={next} />;
  return (
    <WithLink key={token} token={token} again="/reset-password">
      {(link) => <ChoosePassword token={token} link={link} />}
    </WithLink>
  );
}

function AskForLink({ next }: { next: string | undefined }) {
  const { t } = useTranslation("account");
  const { field, submits, busy, failed } = useAccountForm("reset", { email: recall(TYPED_EMAIL) });
  const [sentTo, setSentTo] = useState("");
  useBotCheck();
  async function send({ email }: { email: string }) {
    setSentTo("");
    setSentTo((await requestResetLink({ email, next, botToken: await botToken("reset") })).email);
  }
  return (
    <Entry title={t("reset.title")} lead={t("reset.lead")}>
      <form className={forms.form} {...submits(send)}>
        <EmailField {...field("email")} />
        {failed && <Notice>{failed}</Notice>}
        <Button type="submit" look={sentTo ? "plain" : "main"} busy={busy}>
          {t(sentTo ? "login.linkAgain" : "reset.send")}
        </Button>
        {sentTo && <MailSent email={sentTo} />}
        <Link to="/login" search={{ next }} className={`${styles.aside} ${forms.start}`}>
          {t("reset.back")}
        </Link>
      </form>
    </Entry>
  );
}

function ChoosePassword({ token, link }: { token: string; link: MailedLink }) {
  const { t } = useTranslation("account");
  const goOn = useGoOn();
  const { field, submits, busy, failed } = useAccountForm("reset", { password: "", confirmPassword: "" });
  return (
    <Entry title={t("reset.choose")} lead={link.email}>
      <form
        className={forms.form}
        {...submits((values) => resetPassword({ token, ...values }).then(() => goOn(link.next)))}
      >
        <Username email={link.email} />
        <PasswordField fresh {...field("password")} label={t("password.new")} />
        <PasswordField {...field("confirmPassword")} autoComplete="new-password" />
        {failed && (
          <Notice>
            {failed} <Link to="/reset-password">{t("link.again")}</Link>
          </Notice>
        )}
        <Button type="submit" look="main" busy={busy}>
          {t("reset.save")}
        </Button>
      </form>
    </Entry>
  );
}
