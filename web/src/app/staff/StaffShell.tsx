import { Link, Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay, useMe } from "@/api/staff/me";
import { useVenue } from "@/api/venue";
import { switchLanguage } from "@/app/languages";
import { LoadingBar, OfflineNotice } from "@/app/StatusBars";
import { useLogOut } from "@/features/staff/access/session";
import { Failure } from "@/features/staff/kit/Failure";
import { setTheme, useTheme } from "@/features/staff/kit/theme";
import { LANGUAGE_NAMES } from "@/lib/language";
import { Button } from "@/ui/Button";
import { MENU } from "./menu";
import styles from "./StaffShell.module.css";

export function StaffShell() {
  const { t, i18n } = useTranslation("staff");
  const { name } = useVenue();
  const me = useMe();
  const may = useMay();
  const logOut = useLogOut();
  const theme = useTheme();
  const { pathname } = useLocation();
  // On a phone the menu is open only on the page where it was opened.
  const [openAt, setOpenAt] = useState<string>();
  const open = openAt === pathname;
  const other = i18n.language === "sv" ? "en" : "sv";
  useEffect(() => {
    document.documentElement.lang = i18n.language;
  }, [i18n.language]);
  const list = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would also move the start of the tab order past the link that skips the menu.
  useEffect(() => {
    const [pages, current] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (pages && current) pages.scrollTop = current.offsetTop - pages.offsetTop - pages.clientHeight * 0.8;
  }, []);
  const groups = MENU.map(({ group, pages }) => ({
    group,
    pages: pages.filter(({ permission }) => may(permission) && !me.lacksTotp),
  }));

  return (
    <div className={styles.shell}>
      <header className={`${styles.side} screen-only`} data-open={open}>
        <a href="#main" className={styles.skip}>
          {t("shell.skip")}
        </a>
        <div className={styles.top}>
          <a href="/" className={styles.name}>
            {name}
          </a>
          <Button
            className={styles.toggle}
            aria-expanded={open}
            onClick={() => setOpenAt(open ? undefined : pathname)}
          >
            {t("shell.menu")}
          </Button>
        </div>
        <nav className={styles.menu} aria-label={t("shell.menu")}>
          <div ref={list} className={styles.pages}>
            {groups
              .filter(({ pages }) => pages.length > 0)
              .map(({ group, pages }) => (
                <div key={group}>
                  <p className={styles.group}>{t(`groups.${group}`)}</p>
                  {pages.map(({ name, to }) => (
                    <Link key={name} to={to} onClick={() => setOpenAt(undefined)}>
                      {t(`menu.${name}`)}
                    </Link>
                  ))}
                </div>
              ))}
          </div>
          <div className={styles.own}>
            <Link to="/staff/me">
              {me.name}
              <small>{t(`roles.${me.role}`)}</small>
            </Link>
            <button type="button" lang={other} onClick={() => void switchLanguage(other)}>
              {LANGUAGE_NAMES[other]}
            </button>
            <button type="button" onClick={() => setTheme(theme === "dark" ? "light" : "dark")}>
              {t(theme === "dark" ? "shell.light" : "shell.dark")}
            </button>
            <button type="button" onClick={() => logOut.mutate()}>
              {t("shell.logOut")}
            </button>
            <Failure error={logOut.error} />
          </div>
        </nav>
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        <LoadingBar />
        <OfflineNotice />
        <Outlet />
      </main>
    </div>
  );
}
