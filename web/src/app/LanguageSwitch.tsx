import { useLocation } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { LANGUAGE_NAMES, type Language } from "@/lib/language";
import { Icon } from "@/ui/Icon";
import { Sheet } from "@/ui/Sheet";
import styles from "./LanguageSwitch.module.css";
import { switchLanguage } from "./languages";

/** A language on another domain is a link, since the session and the basket cannot follow there. */
export function LanguageSwitch() {
  const { t, i18n } = useTranslation();
  const { locales } = useVenue();
  const { href } = useLocation();
  const [open, setOpen] = useState(false);
  if (locales.length < 2) return null;
  const name = LANGUAGE_NAMES[i18n.language as Language];

  function choose(language: Language) {
    setOpen(false);
    void switchLanguage(language);
  }

  return (
    <>
      <button
        type="button"
        className={styles.open}
        aria-label={`${t("shell.language")}: ${name}`}
        onClick={() => setOpen(true)}
      >
        <Icon name="globe" />
        <span>{name}</span>
      </button>
      {open && (
        <Sheet title={t("shell.language")} onDismiss={() => setOpen(false)}>
          <ul className={styles.languages}>
            {locales.map(({ code, iso, domain }) => (
              <li key={code} lang={code}>
                {domain && domain !== location.origin ? (
                  <a href={domain + href} hrefLang={iso}>
                    {LANGUAGE_NAMES[code]}
                  </a>
                ) : (
                  <button
                    type="button"
                    aria-current={code === i18n.language || undefined}
                    onClick={() => choose(code)}
                  >
                    {LANGUAGE_NAMES[code]}
                  </button>
                )}
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
