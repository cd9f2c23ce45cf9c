import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { logOut, type Member, sessionQuery, switchAccount } from "@/api/account";
import { Button } from "@/ui/Button";
import { Loading, Page } from "@/ui/Page";
import styles from "./Account.module.css";
import { Failed } from "./Failed";
import { useSections } from "./sections";

export function AccountLayout() {
  const { t } = useTranslation("account");
  const session = useQuery(sessionQuery).data;
  const leave = useMutation({ mutationFn: logOut });
  const customer = session?.customer;
  if (!customer) return <Loading />;
  return (
    <Page className={styles.layout}>
      <Menu />
      <div key={customer.id} className={styles.content}>
        {session.switchedFrom && (
          <Switched from={session.switchedFrom} to={`${customer.firstName} ${customer.lastName}`} />
        )}
        <Outlet />
      </div>
      <div className={`${styles.leave} screen-only`}>
        <Button look="quiet" busy={leave.isPending} onClick={() => leave.mutate()}>
          {t("logOut")}
        </Button>
        <Failed to="logout" error={leave.error} />
      </div>
    </Page>
  );
}

function Menu() {
  const { t } = useTranslation("account");
  const list = useRef<HTMLUListElement>(null);
  const { pathname, searchStr } = useLocation();
  const cards = searchStr.includes("screen=paymentCards");
  const here = pathname + searchStr;
  // On a phone the menu is a strip that scrolls sideways.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (here && current)
      list.current?.scrollTo({ left: current.offsetLeft - (innerWidth - current.offsetWidth) / 2 });
  }, [here]);
  return (
    <nav className={`${styles.menu} screen-only`} aria-label={t("menu")}>
      <ul ref={list}>
        {useSections().map(({ name, link, title }) => (
          <li key={name}>
            <Link {...link} activeOptions={{ exact: name === "details" && cards }}>
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Switched({ from, to }: { from: Member; to: string }) {
  const { t } = useTranslation("account");
  const back = useMutation({ mutationFn: () => switchAccount(from.id) });
  return (
    <div className={styles.banner}>
      <p>{t("household.switched", { name: to })}</p>
      <Button look="quiet" busy={back.isPending} onClick={() => back.mutate()}>
        {t("household.back", { name: from.name })}
      </Button>
      <Failed to="save" error={back.error} />
    </div>
  );
}
