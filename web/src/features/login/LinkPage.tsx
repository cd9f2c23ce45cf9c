import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { acceptInvitation, confirmEmail, logInByLink, type MailedLink, sessionQuery } from "@/api/account";
import { codeOf } from "@/api/client";
import { Awaited, Failed } from "@/features/account/Failed";
import { Redirect } from "@/lib/Redirect";
import { Button, buttonClass } from "@/ui/Button";
import { Entry, useGoOn } from "./Entry";
import { LoginForm } from "./LoginForm";
import { WithLink } from "./WithLink";

const USES = {
  login: { act: logInByLink, next: undefined },
  confirm: { act: confirmEmail, next: undefined },
  invite: { act: acceptInvitation, next: "/account/household" },
};

/** Where mailed links lead. Nothing is used up until its button is pressed, which a mail scanner does not do. */
export function LinkPage() {
  const { token } = useSearch({ from: "/authentication" });
  if (!token) return <Redirect to="/login" replace />;
  return (
    <WithLink key={token} token={token} again="/login">
      {({ purpose, ...link }) =>
        purpose === "reset" ? (
          <Redirect to="/reset-password" search={{ token }} replace />
        ) : (
          <Offer token={token} purpose={purpose} link={link} />
        )
      }
    </WithLink>
  );
}

function Offer(props: { token: string; purpose: keyof typeof USES; link: Omit<MailedLink, "purpose"> }) {
  const { token, purpose, link } = props;
  const { t } = useTranslation("account");
  const session = useQuery(sessionQuery);
  const goOn = useGoOn();
  const use = useMutation({
    async mutationFn() {
      await USES[purpose].act(token);
      await goOn(link.next || USES[purpose].next);
    },
  });
  if (!session.data) return <Awaited query={session} />;
  const mustLogIn = purpose !== "login" && !session.data.customer;
  const facts = { email: link.email, inviter: link.inviter ?? "" };
  return (
    <Entry title={t(`link.${purpose}.title`)} lead={t(`link.${purpose}.text`, facts)}>
      {purpose === "invite" && <p>{t("household.terms")}</p>}
      {mustLogIn ? (
        <>
          <h2>{t("link.logInFirst")}</h2>
          <LoginForm next={`/authentication?token=${encodeURIComponent(token)}`} />
        </>
      ) : (
        <>
          <Failed to="login" error={use.error} />
          {codeOf(use.error) === "link_expired" ? (
            <Link to="/login" className={buttonClass("main")}>
              {t("link.again")}
            </Link>
          ) : (
            <Button look="main" busy={use.isPending} onClick={() => use.mutate()}>
              {t(`link.${purpose}.action`)}
            </Button>
          )}
        </>
      )}
    </Entry>
  );
}
