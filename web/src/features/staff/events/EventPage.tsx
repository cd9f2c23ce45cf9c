import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { addEvent, changeEvent, deleteEvent, type EventTexts, staffEventQuery } from "@/api/staff/events";
import { Panel, StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { Button, buttonClass } from "@/ui/Button";
import { DatesTable } from "./DatesTable";
import { DeleteDialog } from "./DeleteDialog";
import { EditForm } from "./EditForm";
import { CopyDialog, PublishDialog } from "./EventDialogs";
import { EventFields } from "./EventFields";
import { PublishingBadge } from "./Publishing";

const BLANK: EventTexts = { title: {}, genre: "orchestral", minutes: 120 };

export function NewEventPage() {
  const { t } = useTranslation("staff-events");
  const navigate = useNavigate();
  const draft = useDraft(BLANK, 0);
  const saving = useMutation({
    mutationFn: () => addEvent(draft.value),
    onSuccess: ({ id }) =>
      navigate({ to: "/staff/events/$eventId", params: { eventId: id }, ignoreBlocker: true }),
  });
  return (
    <StaffPage
      title={t("events.new")}
      above={<Link to="/staff/events">{t("events.title")}</Link>}
      lead={t("texts.newLead")}
    >
      <EditForm action={t("texts.create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <EventFields value={draft.value} onChange={draft.set} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}

export function EventPage() {
  const { t } = useTranslation(["staff-events", "staff"]);
  const navigate = useNavigate();
  const params = useParams({ from: "/staff/events/$eventId" });
  const { data: event } = useSuspenseQuery(staffEventQuery(params.eventId));
  const { id, version, name, pictureUrl, publishing, dates, ...texts } = event;
  const draft = useDraft<EventTexts>(texts, version);
  const saving = useMutation({
    mutationFn: () => changeEvent(id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
  });
  const [asking, setAsking] = useState<"publish" | "copy" | "delete">();
  const close = () => setAsking(undefined);
  const hidden = publishing.state !== "published";

  return (
    <StaffPage
      title={name}
      above={<Link to="/staff/events">{t("events.title")}</Link>}
      lead={<PublishingBadge publishing={publishing} />}
      actions={
        <>
          {!hidden && <a href={`/events/${encodeURIComponent(event.slug ?? "")}`}>{t("events.inShop")}</a>}
          <Link to="/staff/events/$eventId/preview" params={params} className={buttonClass("plain")}>
            {t("preview.open")}
          </Link>
          <Link to="/staff/questions" search={{ form: `event:${id}` }} className={buttonClass("plain")}>
            {t("questions.ofEvent")}
          </Link>
          <Button onClick={() => setAsking("copy")}>{t("copy.open")}</Button>
          <Button onClick={() => setAsking("delete")}>{t("staff:common.delete")}</Button>
          <Button look={hidden ? "main" : "plain"} onClick={() => setAsking("publish")}>
            {t(publishing.state === "draft" ? "publishing.publish" : "publishing.change")}
          </Button>
        </>
      }
    >
      <Panel
        title={t("dates.title")}
        actions={
          <Link to="/staff/events/$eventId/dates" params={params} className={buttonClass("plain")}>
            {t("dates.add")}
          </Link>
        }
      >
        <DatesTable dates={dates} empty={t("dates.none")} event={{ hidden }} />
      </Panel>
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        <EventFields
          value={draft.value}
          onChange={draft.set}
          error={saving.error}
          drawnPicture={texts.pictureHash ? undefined : pictureUrl}
        />
      </EditForm>
      {asking === "publish" && <PublishDialog event={event} unsaved={draft.changed} onDismiss={close} />}
      {asking === "copy" && <CopyDialog event={event} onDismiss={close} />}
      {asking === "delete" && (
        <DeleteDialog
          of="events"
          id={id}
          name={name}
          act={() => deleteEvent(event).then(() => navigate({ to: "/staff/events", ignoreBlocker: true }))}
          onDismiss={close}
        />
      )}
    </StaffPage>
  );
}
