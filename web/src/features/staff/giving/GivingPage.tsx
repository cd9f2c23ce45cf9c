import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { useVenue } from "@/api/venue";
import { Hint, StaffPage } from "@/features/staff/kit/Layout";
import styles from "@/features/staff/reports/Reports.module.css";

const TABS = [
  { name: "donors", to: "/staff/giving", permission: "customers:read" },
  { name: "funds", to: "/staff/giving/funds", permission: "catalogue:edit" },
  { name: "giftAid", to: "/staff/giving/gift-aid", permission: "gift-aid:claim" },
] as const;

interface Props {
  tab: (typeof TABS)[number]["name"];
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of the three pages on donations. */
export function GivingPage({ tab, actions, children }: Props) {
  const { t } = useTranslation("staff-giving");
  const may = useMay();
  const { donations, giftAid } = useVenue();
  return (
    <StaffPage title={t(`tabs.${tab}`)} actions={actions}>
      <nav className={`${styles.tabs} screen-only`} aria-label={t("title")}>
        {TABS.filter(({ permission }) => may(permission)).map(({ name, to }) => (
          <Link key={name} to={to} activeOptions={{ exact: true }} data-current={name === tab}>
            {t(`tabs.${name}`)}
          </Link>
        ))}
        {may("reports:read") && (
          <Link to="/staff/reports" search={{ report: "giving" }}>
            {t("tabs.report")}
          </Link>
        )}
      </nav>
      {!(tab === "giftAid" ? giftAid : donations) && <Hint>{t("off")}</Hint>}
      {children}
    </StaffPage>
  );
}
