import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { changePerformance, deletePerformance, editedPerformanceQuery, type Terms } from "@/api/staff/events";
import { Check } from "@/features/staff/kit/Inputs";
import { Hint, StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { PerformanceLinks, SmartLinks } from "@/features/staff/links/SmartLinks";
import { SectionsOnSale } from "@/features/staff/seats/SectionsOnSale";
import { Button, buttonClass } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { DateStatus } from "./DatesTable";
import { DeleteDialog } from "./DeleteDialog";
import { EditForm } from "./EditForm";
import { TermsFields } from "./TermsFields";
import { useWallText } from "./useTimeText";

export function PerformancePage() {
  const { t } = useTranslation(["staff-events", "staff"]);
  const navigate = useNavigate();
  const wallText = useWallText();
  const params = useParams({ from: "/staff/performances/$performanceId" });
  const { data: performance } = useSuspenseQuery(editedPerformanceQuery(params.performanceId));
  const { id, terms, start, sold, held, seatCount } = performance;
  const event = { eventId: performance.eventId };
  const draft = useDraft<Terms & { start: string; takeNewPlan?: boolean }>(
    { ...terms, start },
    performance.version,
  );
  const { value } = draft;
  const [asking, setAsking] = useState<"delete" | "newSeats">();
  const close = () => setAsking(undefined);
  const saving = useMutation({
    mutationFn: () => changePerformance(id, { ...value, version: draft.version }),
    onSuccess(changed) {
      draft.discard();
      if (changed.id !== id) {
        const successor = { performanceId: changed.id };
        return navigate({
          to: "/staff/performances/$performanceId",
          params: successor,
          replace: true,
          ignoreBlocker: true,
        });
      }
    },
    onSettled: close,
  });
  const refusal = useRefusals(saving.error);
  const newSeats = value.hallId !== terms.hallId || value.distanced !== terms.distanced || value.takeNewPlan;
  const taken = sold + held > 0;
  const eventHidden = performance.eventPublishing.state !== "published";

  return (
    <StaffPage
      title={wallText(start).replace(/^./, (first) => first.toUpperCase())}
      above={
        <Link to="/staff/events/$eventId" params={event}>
          {performance.title}
        </Link>
      }
      lead={
        <>
          <DateStatus date={performance} eventHidden={eventHidden} />{" "}
          {t("dates.figures", { sold, held, seatCount })}
        </>
      }
      actions={
        <>
          <Link to="/staff/live/$performanceId" params={params} className={buttonClass("plain")}>
            {t("dates.live")}
          </Link>
          <Link
            to="/staff/performances/$performanceId/holders"
            params={params}
            className={buttonClass("plain")}
          >
            {t("dates.holders")}
          </Link>
          <Link
            to="/staff/events/$eventId/preview"
            params={event}
            search={{ date: id }}
            className={buttonClass("plain")}
          >
            {t("preview.open")}
          </Link>
          <Link
            to="/staff/events/$eventId/dates"
            params={event}
            search={{ copy: id }}
            className={buttonClass("plain")}
          >
            {t("copy.open")}
          </Link>
          <SmartLinks name={performance.title}>
            <PerformanceLinks id={id} eventId={performance.eventId} />
          </SmartLinks>
          <Button onClick={() => setAsking("delete")}>{t("staff:common.delete")}</Button>
        </>
      }
    >
      <EditForm
        draft={draft}
        saving={saving}
        onSave={() => (newSeats ? setAsking("newSeats") : saving.mutate())}
      >
        <TermsFields
          value={value}
          onChange={(changed) => draft.set({ ...value, ...changed })}
          refusal={refusal}
          ownPrices={performance.prices}
          seatsTaken={taken}
        >
          {performance.hallHasNewPlan && !taken && (
            <Check
              label={t("terms.takeNewPlan")}
              hint={t("terms.takeNewPlanHint")}
              checked={value.takeNewPlan ?? false}
              onChange={({ target }) => draft.set({ ...value, takeNewPlan: target.checked || undefined })}
            />
          )}
          <TextField
            type="datetime-local"
            required
            label={t("dates.start")}
            disabled={taken}
            value={value.start}
            error={refusal("start")}
            onChange={({ target }) => draft.set({ ...value, start: target.value })}
          />
          {taken && <Hint>{t("terms.taken")}</Hint>}
        </TermsFields>
      </EditForm>
      <SectionsOnSale performanceId={id} />
      {asking && (
        <DeleteDialog
          of="performances"
          id={id}
          name={`${performance.title}, ${wallText(start)}`}
          newSeats={asking === "newSeats"}
          onDismiss={close}
          act={async () => {
            if (asking === "newSeats") return saving.mutateAsync();
            await deletePerformance(performance);
            return navigate({ to: "/staff/events/$eventId", params: event, ignoreBlocker: true });
          }}
        />
      )}
    </StaffPage>
  );
}
