import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { preferencesQuery } from "@/api/account";
import { useFormats } from "@/api/venue";
import { useGenreName } from "@/features/events/useGenreName";
import styles from "./Account.module.css";
import forms from "./Forms.module.css";
import { PreferencesForm } from "./PreferencesForm";

export function PreferencesPage() {
  const { t } = useTranslation("account");
  const { dateRange, time } = useFormats();
  const genreName = useGenreName();
  const history = useQuery(preferencesQuery).data?.history ?? [];
  return (
    <>
      <h1>{t("preferences.title")}</h1>
      <PreferencesForm submitLabel={t("save")} />
      {history.length > 0 && (
        <section className={styles.section}>
          <h2>{t("preferences.history")}</h2>
          <ul className={styles.rows}>
            {history.map(({ kind, topic, answer, wording, source, byMember, givenAt }) => (
              <li key={`${givenAt} ${kind} ${topic} ${answer}`}>
                <div>
                  <p>
                    <strong>{t(answer ? "preferences.yes" : "preferences.no")}</strong>{" "}
                    {kind === "interest" ? genreName(topic) : wording}
                  </p>
                  <p className={forms.hint}>
                    {dateRange(givenAt, givenAt)} {time(givenAt)} · {t(`preferences.sources.${source}`)}
                    {byMember && ` · ${t("preferences.byMember")}`}
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
