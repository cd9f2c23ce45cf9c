import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import { type FormEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { formsQuery, preferencesQuery, updatePreferences } from "@/api/account";
import { Button } from "@/ui/Button";
import { Awaited, Failed } from "./Failed";
import { Done } from "./Fields";
import styles from "./Forms.module.css";
import { PreferenceFields, type Ticked, toAnswers } from "./PreferenceFields";

export function PreferencesForm({ submitLabel, onSaved }: { submitLabel: string; onSaved?: () => unknown }) {
  const { t } = useTranslation("account");
  const forms = useQuery(formsQuery);
  const stored = useQuery(preferencesQuery);
  const source = useLocation().pathname.startsWith("/checkout") ? "checkout" : "account";
  const [edited, setEdited] = useState<Ticked>();
  const save = useMutation({
    mutationFn: updatePreferences,
    onSuccess() {
      setEdited(undefined);
      return onSaved?.();
    },
  });
  if (!forms.data || !stored.data) return <Awaited query={forms.data ? stored : forms} />;

  const types = forms.data.contactTypes;
  const ticked = edited ?? {
    contact: stored.data.permissions.filter(({ answer }) => answer).map(({ typeId }) => typeId),
    interests: stored.data.interests,
  };
  function submit(event: FormEvent) {
    event.preventDefault();
    save.mutate({ ...toAnswers(types, ticked), source });
  }
  return (
    <form className={styles.form} onSubmit={submit}>
      <PreferenceFields types={types} value={ticked} onChange={setEdited} />
      <Failed to="preferences" error={save.error} />
      <div className={styles.actions}>
        <Button type="submit" look="main" busy={save.isPending}>
          {submitLabel}
        </Button>
        <Done>{save.isSuccess && !edited && t("preferences.saved")}</Done>
      </div>
    </form>
  );
}
