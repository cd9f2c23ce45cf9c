import { Outlet } from "@tanstack/react-router";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { switchLanguage } from "@/app/languages";
import { LANGUAGE_NAMES } from "@/lib/language";
import { Button } from "@/ui/Button";
import { Eyebrow } from "@/ui/Page";
import styles from "./Entrance.module.css";

/** The frame of the staff's pages that need no login. */
export function Entrance() {
  const { t, i18n } = useTranslation("staff-access");
  const { name } = useVenue();
  const other = i18n.language === "sv" ? "en" : "sv";
  useEffect(() => {
    document.documentElement.lang = i18n.language;
  }, [i18n.language]);
  return (
    <main className={styles.entrance}>
      <div className={styles.card}>
        <Eyebrow>{t("entrance.of", { name })}</Eyebrow>
        <Outlet />
      </div>
      <div className={styles.below}>
        <a href="/">{t("entrance.shop")}</a>
        <Button look="quiet" lang={other} onClick={() => void switchLanguage(other)}>
          {LANGUAGE_NAMES[other]}
        </Button>
      </div>
    </main>
  );
}
