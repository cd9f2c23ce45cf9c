import { useRouter } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { localPath } from "@/lib/localPath";
import { Page } from "@/ui/Page";
import { prepareBotCheck } from "./botCheck";
import styles from "./Entry.module.css";

/** The frame of the pages that lead into an account. */
export function Entry(props: { title: string; lead?: ReactNode; wide?: boolean; children: ReactNode }) {
  return (
    <Page>
      <div className={props.wide ? styles.wide : styles.entry}>
        <div>
          <h1>{props.title}</h1>
          {props.lead && <p className={styles.lead}>{props.lead}</p>}
        </div>
        {props.children}
      </div>
    </Page>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

/** Says the same whether or not the address is a customer's. */
export function MailSent({ email }: { email: string }) {
  const { t } = useTranslation("account");
  const { linkSeconds } = useVenue();
  return (
    <div ref={focus} tabIndex={-1} className={styles.sent}>
      <h2>{t("sent.title")}</h2>
      <p>{t("sent.text", { email, count: Math.ceil(linkSeconds / 60) })}</p>
    </div>
  );
}

/** Goes on to `next`, or to the account. */
export function useGoOn(): (next: string | undefined) => Promise<void> {
  const router = useRouter();
  return (next) => router.navigate({ href: localPath(next) ?? "/account/your-profile", replace: true });
}

/** The score is better for a script that has seen the form being filled. A failure is shown on sending. */
export function useBotCheck(): void {
  useEffect(() => void prepareBotCheck().catch(() => {}), []);
}

/** The address last typed in this tab, so that register, login and reset need it only once. */
export const TYPED_EMAIL = "parkett.loginEmail";
