import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useLocation, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { planQuery } from "@/api/memberships";
import { Redirect } from "@/lib/Redirect";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { useWords } from "./useWords";

const POLL_MS = 2000;
const PAGES = { open: "verify", active: "confirmed", failed: "failed", ended: "failed" } as const;

/** The plan in the link decides what is shown, at whichever of the three addresses it is opened. No cookie is needed. */
export function DirectDebitPage() {
  const { t } = useTranslation("memberships");
  const { day, money } = useWords();
  const { plan: secret, left } = useSearch({ strict: false });
  const { pathname } = useLocation();
  const { data: plan } = useSuspenseQuery({
    ...planQuery(secret ?? "none", left !== undefined),
    refetchInterval: ({ state }) => (state.data?.state === "open" ? POLL_MS : false),
  });
  const address = `/order/direct-debits/${PAGES[plan.state]}` as const;
  if (pathname.startsWith("/order/direct-debits/") && pathname !== address) {
    return <Redirect to={address} search={{ plan: secret }} replace />;
  }
  const { membership } = plan;
  const account = (
    <Link to="/account/memberships" className={buttonClass(plan.state === "open" ? "plain" : "main")}>
      {t("manage")}
    </Link>
  );
  return (
    <Page>
      <div role="status">
        <Message title={t(`plan.titles.${plan.state}`)} actions={account}>
          {plan.state !== "active"
            ? t(`plan.${plan.state}`)
            : membership &&
              t("plan.active", {
                name: membership.name,
                amount: money(membership.price),
                date: day(membership.renewsAt),
                id: plan.id,
              })}
        </Message>
      </div>
    </Page>
  );
}
