import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { seatControlQuery, useSeatChange } from "@/api/staff/seats";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Hint, Panel, Stack } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import { RoomPanel } from "./RoomPanel";
import { SectionsOnSale } from "./SectionsOnSale";

/** Pausing a performance's sale, its waiting room and its sections, as far as the role allows. */
export function SalesControls({ performanceId }: { performanceId: string }) {
  const may = useMay();
  return (
    <Stack key={performanceId}>
      {may("sales:pause") && <PausePanel performanceId={performanceId} />}
      {may("queue:read") && <RoomPanel performanceId={performanceId} />}
      <SectionsOnSale performanceId={performanceId} />
    </Stack>
  );
}

function PausePanel({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation("staff-seats");
  const { data: control, error } = useQuery(seatControlQuery(performanceId));
  const change = useSeatChange<unknown>(performanceId);
  const [asking, setAsking] = useState(false);
  if (!control)
    return <Panel title={t("pause.title")}>{error ? <Failure error={error} /> : <Loading />}</Panel>;
  const { paused, sections } = control;
  const held = sections.reduce((sum, section) => sum + section.held, 0);
  const pause = (on: boolean) =>
    change.mutate((changes) => changes.pause(on), { onSuccess: () => setAsking(false) });

  return (
    <Panel title={t("pause.title")} actions={paused && <Badge tone="warn">{t("pause.paused")}</Badge>}>
      {paused && <Hint>{t("pause.effect")}</Hint>}
      <Actions>
        <Button
          look={paused ? "main" : "plain"}
          busy={change.isPending}
          onClick={() => (paused ? pause(false) : setAsking(true))}
        >
          {t(paused ? "pause.resume" : "pause.pause")}
        </Button>
      </Actions>
      {!asking && <Failure error={change.error} />}
      {asking && (
        <Confirm
          title={t("pause.ask")}
          action={t("pause.pause")}
          busy={change.isPending}
          error={change.error}
          onDismiss={() => setAsking(false)}
          onConfirm={() => pause(true)}
        >
          <p>{t("pause.effect")}</p>
          {held > 0 && <p>{t("pause.held", { count: held })}</p>}
        </Confirm>
      )}
    </Panel>
  );
}
