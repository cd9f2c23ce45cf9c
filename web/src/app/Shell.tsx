import { Link, Outlet, useLocation, useMatches } from "@tanstack/react-router";
import { useEffect, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { AccountLink } from "@/features/account/AccountLink";
import { OnBehalfNotice } from "@/features/account/OnBehalfNotice";
import { SessionWatcher } from "@/features/account/SessionWatcher";
import { BasketLink } from "@/features/basket/BasketLink";
import { BasketWatcher } from "@/features/basket/BasketWatcher";
import { BypassNotice } from "@/features/maintenance/BypassNotice";
import { PromoButton } from "@/features/promotions/PromoButton";
import { QueueWatcher } from "@/features/queue/QueueWatcher";
import { LanguageSwitch } from "./LanguageSwitch";
import { pageOf } from "./pageOf";
import styles from "./Shell.module.css";
import { LoadingBar, OfflineNotice } from "./StatusBars";

export function Shell() {
  const { t, i18n } = useTranslation();
  const venue = useVenue();
  const layout = useMatches({
    select: (matches) => matches.find(({ staticData }) => staticData.layout)?.staticData.layout,
  });
  const main = useFocusOnNavigation();
  // Before the effects of a page that has a title of its own.
  useLayoutEffect(() => {
    document.title = venue.name;
    document.documentElement.lang = i18n.language;
  }, [venue.name, i18n.language]);

  return (
    <div className={styles.shell} data-layout={layout}>
      {layout !== "payment" && (
        <header className={`${styles.header} screen-only`}>
          <a href="#main" className={styles.skip}>
            {t("shell.skip")}
          </a>
          <Link to="/" className={styles.name}>
            {venue.logo ? <img src={venue.logo} alt={venue.name} /> : venue.name}
          </Link>
          <nav className={styles.nav} aria-label={t("shell.menu")}>
            <Link to="/events" className={styles.events}>
              {t("events.title")}
            </Link>
            <PromoButton />
            <LanguageSwitch />
            <AccountLink />
            <BasketLink />
          </nav>
        </header>
      )}
      <OnBehalfNotice />
      <LoadingBar />
      <OfflineNotice />
      {venue.closure?.bypassed && <BypassNotice />}
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        <Outlet />
      </main>
      {!layout && <Footer />}
      <BasketWatcher />
      <SessionWatcher />
      <QueueWatcher />
    </div>
  );
}

/** After a link is followed, keyboard and screen reader start at the new page, as after a page load. */
function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const page = useLocation({ select: ({ pathname }) => pageOf(pathname) });
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current !== page) main.current?.focus({ preventScroll: true });
    shown.current = page;
  }, [page]);
  return main;
}

function Footer() {
  const { t } = useTranslation();
  const { merchandise, supplements, donations, memberships } = useVenue();
  const { foodAndDrink, tableBooking } = useVenue();
  const { name, phone, demo, inbox, giftVouchers, ticketSubscriptions } = useVenue();
  return (
    <footer className={`${styles.footer} screen-only`}>
      <p className={styles.footerName}>{name}</p>
      <Link to="/events">{t("events.title")}</Link>
      <Link to="/packages">{t("shell.packages")}</Link>
      <Link to="/your-tickets">{t("shell.yourTickets")}</Link>
      {supplements && (
        <Link to="/aux/$type/{-$instance}" params={{ type: "parking", instance: undefined }}>
          {t("shell.supplements")}
        </Link>
      )}
      {merchandise && <Link to="/merchandise">{t("shell.merchandise")}</Link>}
      {giftVouchers && <Link to="/gift-vouchers">{t("shell.giftVouchers")}</Link>}
      {ticketSubscriptions && <Link to="/ticket-subscriptions">{t("shell.ticketSubscriptions")}</Link>}
      {donations && <Link to="/contributions">{t("shell.support")}</Link>}
      {memberships && <Link to="/contributions/memberships">{t("shell.memberships")}</Link>}
      {(foodAndDrink || tableBooking) && <Link to="/food-and-drink">{t("shell.food")}</Link>}
      {inbox && <Link to="/inbox">{t("shell.inbox")}</Link>}
      {phone && <a href={`tel:${phone.replace(/[^+\d]/g, "")}`}>{t("shell.boxOffice", { phone })}</a>}
      {demo && <p className={styles.demo}>{t("shell.demo")}</p>}
    </footer>
  );
}
