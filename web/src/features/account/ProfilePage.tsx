import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { requestEmail, useCustomer } from "@/api/account";
import { Button } from "@/ui/Button";
import styles from "./Account.module.css";
import { Failed } from "./Failed";
import { Done } from "./Fields";
import forms from "./Forms.module.css";
import { useIsOwner, useSections } from "./sections";

export function ProfilePage() {
  const { t } = useTranslation("account");
  const customer = useCustomer();
  const sections = useSections();
  const owner = useIsOwner();
  if (!customer) return null;
  return (
    <>
      <div>
        <h1>{t("profile.greeting", { name: customer.firstName })}</h1>
        <p className={styles.lead}>{customer.email}</p>
      </div>
      {owner && !customer.emailProven && <Unproven email={customer.email} />}
      {owner && !customer.hasPassword && (
        <div className={styles.banner}>
          <p>{t("profile.noPassword")}</p>
          <Link to="/account/update-password">{t("password.choose")}</Link>
        </div>
      )}
      <ul className={styles.cards}>
        {sections.map(
          ({ name, link, title, summary }) =>
            name !== "profile" && (
              <li key={name}>
                <Link {...link} className={styles.card}>
                  <h2>{title}</h2>
                  <p className={forms.hint}>{summary}</p>
                </Link>
              </li>
            ),
        )}
      </ul>
    </>
  );
}

function Unproven({ email }: { email: string }) {
  const { t } = useTranslation("account");
  const resend = useMutation({ mutationFn: () => requestEmail({ email }) });
  return (
    <div className={styles.banner}>
      <p>{t("profile.unproven")}</p>
      <Button look="quiet" busy={resend.isPending} onClick={() => resend.mutate()}>
        {t("profile.resend")}
      </Button>
      <Done>{resend.isSuccess && t("email.sent", { email })}</Done>
      <Failed to="mail" error={resend.error} />
    </div>
  );
}
