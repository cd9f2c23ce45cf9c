import { Link, useLocation } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import styles from "@/features/staff/reports/Reports.module.css";

const PAGES = [
  { to: "/staff/extras", name: "supplements", permission: "catalogue:edit" },
  { to: "/staff/extras/merchandise", name: "merchandise", permission: "catalogue:edit" },
  { to: "/staff/dispatch", name: "dispatch", permission: "orders:read" },
  { to: "/staff/dispatch/extras", name: "list", permission: "extras:list" },
] as const;

export function Tabs() {
  const { t } = useTranslation(["staff-extras", "staff"]);
  const may = useMay();
  const { pathname } = useLocation();
  const pages = PAGES.filter(({ permission }) => may(permission));
  if (pages.length < 2) return null;
  return (
    <nav className={`${styles.tabs} screen-only`} aria-label={t("staff:menu.extras")}>
      {pages.map(({ to, name }) => (
        <Link key={to} to={to} activeOptions={{ exact: true }} data-current={to === pathname}>
          {t(`${name}.title`)}
        </Link>
      ))}
    </nav>
  );
}
