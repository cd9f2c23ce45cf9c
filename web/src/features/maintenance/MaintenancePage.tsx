import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { shutsOut } from "@/api/maintenance";
import { useFormats, venueQuery } from "@/api/venue";
import { buttonClass } from "@/ui/Button";
import { Loading, Message, Page } from "@/ui/Page";
import styles from "./Maintenance.module.css";

const POLL_SECONDS = 10;
/** So that all who wait do not come back in the same instant. */
const SPREAD_MS = 2000;

export function MaintenancePage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { next = "/" } = useSearch({ from: "/maintenance" });
  const [spread] = useState(() => Math.random() * SPREAD_MS);
  const { data: venue } = useQuery({
    ...venueQuery,
    refetchOnMount: "always",
    refetchOnWindowFocus: "always",
    refetchInterval: ({ state }) =>
      Math.min(state.data?.closure?.secondsLeft ?? POLL_SECONDS, POLL_SECONDS) * 1000 + spread,
  });
  const closure = venue?.closure;
  const open = !shutsOut(closure);
  useEffect(() => {
    // A whole new page, since the maintenance may have brought a new version of it.
    if (open) location.replace(next);
  }, [open, next]);
  if (open) return <Loading />;

  const until = closure?.until;
  return (
    <Page>
      <Message
        title={t("maintenance.title")}
        actions={
          <Link to="/your-tickets" className={buttonClass("plain")}>
            {t("maintenance.tickets")}
          </Link>
        }
      >
        <span className={styles.lines}>
          <span>{closure?.message || t("maintenance.text")}</span>
          {until && (
            <strong>
              {t("maintenance.until", { date: formats.longDate(until), time: formats.time(until) })}
            </strong>
          )}
          <span>{t("maintenance.returns")}</span>
        </span>
      </Message>
    </Page>
  );
}
