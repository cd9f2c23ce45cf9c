import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { copyEvent, type Publishing, publishEvent, type StaffEvent } from "@/api/staff/events";
import { Check } from "@/features/staff/kit/Inputs";
import { Hint } from "@/features/staff/kit/Layout";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { TextField } from "@/ui/Field";
import { FormDialog } from "./FormDialog";
import { PublishingFields } from "./Publishing";

interface Props {
  event: StaffEvent;
  onDismiss: () => void;
}

export function PublishDialog({ event, unsaved, onDismiss }: Props & { unsaved: boolean }) {
  const { t } = useTranslation("staff-events");
  const [{ version }] = useState(event);
  const [publishing, setPublishing] = useState<Publishing>(
    event.publishing.state === "draft" ? { state: "published" } : event.publishing,
  );
  const saving = useMutation({
    mutationFn: () => publishEvent(event.id, { version, publishing }),
    onSuccess: onDismiss,
  });
  const refusal = useRefusals(saving.error)("publishing");
  const shown = event.dates.filter((date) => date.publishing.state === "published" && date.sale !== "passed");
  const onSale = shown.filter(({ sale }) => sale === "tickets").length;

  return (
    <FormDialog
      title={t("publishing.title")}
      action={t(`publishing.act.${publishing.state}`)}
      busy={saving.isPending}
      error={refusal ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      <PublishingFields of="event" value={publishing} onChange={setPublishing} error={refusal} />
      {publishing.state !== "draft" && (
        <p>
          {shown.length > 0
            ? t("publishing.shows", { count: shown.length, onSale })
            : t("publishing.noDates")}
        </p>
      )}
      {unsaved && <Hint>{t("publishing.unsaved")}</Hint>}
    </FormDialog>
  );
}

export function CopyDialog({ event, onDismiss }: Props) {
  const { t } = useTranslation("staff-events");
  const navigate = useNavigate();
  const [firstDay, setFirstDay] = useState<string>();
  const saving = useMutation({
    mutationFn: () => copyEvent(event.id, firstDay),
    onSuccess({ id }) {
      onDismiss();
      void navigate({ to: "/staff/events/$eventId", params: { eventId: id } });
    },
  });
  const refusal = useRefusals(saving.error)("firstDay");
  const count = event.dates.filter(({ sale }) => sale !== "cancelled").length;

  return (
    <FormDialog
      title={t("copy.title")}
      action={t("copy.act")}
      busy={saving.isPending}
      error={refusal ? undefined : saving.error}
      onSubmit={saving.mutate}
      onDismiss={onDismiss}
    >
      <p>{t("copy.text")}</p>
      {count > 0 && (
        <Check
          label={t("copy.dates", { count })}
          hint={t("copy.datesHint")}
          checked={firstDay !== undefined}
          onChange={({ target }) => setFirstDay(target.checked ? "" : undefined)}
        />
      )}
      {firstDay !== undefined && (
        <TextField
          type="date"
          required
          label={t("copy.firstDay")}
          value={firstDay}
          error={refusal}
          onChange={({ target }) => setFirstDay(target.value)}
        />
      )}
    </FormDialog>
  );
}
