import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type Membership, membershipsQuery } from "@/api/memberships";
import { Awaited } from "@/features/account/Failed";
import { useIsOwner } from "@/features/account/sections";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Message } from "@/ui/Page";
import { AutoRenew } from "./AutoRenew";
import { Benefits } from "./LevelParts";
import styles from "./Memberships.module.css";
import { useWords } from "./useWords";

export function AccountPage() {
  const { t } = useTranslation(["memberships", "account"]);
  const query = useQuery(membershipsQuery);
  const all = (
    <Link to="/contributions/memberships" className={buttonClass("plain")}>
      {t("all")}
    </Link>
  );
  return (
    <>
      <h1>{t("account:memberships.title")}</h1>
      {!query.data && <Awaited query={query} />}
      {query.data?.length === 0 && (
        <Message level={2} title={t("held.none")} actions={all}>
          {t("lead")}
        </Message>
      )}
      {query.data?.map((membership) => (
        <Held key={membership.id} membership={membership} />
      ))}
    </>
  );
}

function Held({ membership }: { membership: Membership }) {
  const { t } = useTranslation("memberships");
  const { day, money } = useWords();
  const owner = useIsOwner();
  const { status, plan, link, renewsAt, collecting, failures } = membership;
  const running = status === "active" || status === "upcoming";
  const renewal = plan
    ? `${day(renewsAt)}\n${money(membership.price)}`
    : t("held.byHand", { date: day(renewsAt) });
  const facts = [
    [t("held.number"), membership.id],
    [t("held.name"), membership.customerName],
    [t("held.start"), day(membership.startsAt)],
    [t(running ? "held.expires" : "held.expired"), day(membership.expiresAt)],
    [t("held.renewal"), collecting ? t("held.collecting") : (plan || (running && link)) && renewal],
    [t("held.paidBy"), plan && `${t(`methods.${plan.method}`)}\n•••• ${plan.last4}`],
    [t("held.plan"), plan?.id],
    [t("held.customer"), membership.customerId],
  ];
  const page = {
    to: "/contributions/memberships/$membership",
    params: { membership: membership.levelId },
  } as const;
  return (
    <section className={styles.card} data-testid="membership">
      <div className={styles.head}>
        <h2>{link ? <Link {...page}>{membership.name}</Link> : membership.name}</h2>
        <span className={styles.badge} data-running={running || undefined}>
          {t(`status.${status}`)}
        </span>
      </div>
      {failures > 0 && !collecting && (
        <Notice>{plan ? t("held.retrying", { date: day(renewsAt) }) : t("held.gaveUp")}</Notice>
      )}
      <dl className={styles.facts}>
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={String(name)}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {running && <Benefits benefits={membership.benefits} />}
      {owner && <AutoRenew membership={membership} />}
      {membership.canBuy && (!plan || failures > 0) && (
        <Link {...page} className={buttonClass("main")}>
          {t(running ? "held.renewNow" : "held.rejoin")}
        </Link>
      )}
    </section>
  );
}
