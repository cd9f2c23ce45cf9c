import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { changeMaintenance, type Maintenance, maintenanceQuery } from "@/api/staff/settings";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Badge, Facts, Hint, Panel, Split, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { BypassPanel, MessagePanel, WindowsPanel } from "./MaintenancePanels";

export function MaintenancePage() {
  const { t } = useTranslation(["staff-settings", "staff"]);
  const { data: status } = useSuspenseQuery(maintenanceQuery);
  return (
    <StaffPage title={t("staff:menu.maintenance")} lead={t("maintenance.lead")}>
      <Split>
        <Stack>
          <StatePanel status={status} />
          <WindowsPanel status={status} />
        </Stack>
        <Stack>
          <MessagePanel status={status} />
          <BypassPanel status={status} />
        </Stack>
      </Split>
    </StaffPage>
  );
}

/** The windows that are left when the shop is opened now: those that start later. */
const yetToStart = ({ windows, serverTime }: Maintenance) =>
  windows.filter(({ from }) => Date.parse(from) > Date.parse(serverTime));

function StatePanel({ status }: { status: Maintenance }) {
  const { t } = useTranslation("staff-settings");
  const formats = useFormats();
  const [asking, setAsking] = useState(false);
  const [until, setUntil] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const change = useMutation({ mutationFn: changeMaintenance, onSuccess: () => setAsking(false) });
  const { closure, version } = status;

  return (
    <Panel
      title={t("maintenance.now")}
      actions={
        <Badge tone={closure ? "bad" : "good"}>
          {t(closure ? "maintenance.closed" : "maintenance.open")}
        </Badge>
      }
    >
      <p role="status">
        {closure?.until
          ? t("maintenance.closedUntil", {
              date: formats.longDate(closure.until),
              time: formats.time(closure.until),
            })
          : t(closure ? "maintenance.closedText" : "maintenance.openText")}
      </p>
      <Hint>{t("maintenance.staysOpen")}</Hint>
      <Actions>
        {closure ? (
          <Button
            look="main"
            busy={change.isPending}
            onClick={() => change.mutate({ version, windows: yetToStart(status) })}
          >
            {t("maintenance.openNow")}
          </Button>
        ) : (
          <Button
            onClick={() => {
              change.reset();
              setUntil(undefined);
              setAsking(true);
            }}
          >
            {t("maintenance.closeNow")}
          </Button>
        )}
      </Actions>
      {!asking && <Failure error={change.error} />}
      {asking && (
        <Confirm
          title={t("maintenance.closeTitle")}
          action={t("maintenance.close")}
          busy={change.isPending}
          error={change.error}
          onDismiss={() => setAsking(false)}
          onConfirm={() => {
            // A time that is half typed must not be taken for none.
            if (form.current?.reportValidity())
              change.mutate({ version, windows: [...status.windows, { until }] });
          }}
        >
          <Facts
            items={[
              [t("maintenance.baskets"), status.baskets],
              [t("maintenance.payments"), status.payments],
              [t("maintenance.waitingRooms"), status.waitingRooms],
            ]}
          />
          <p>{t("maintenance.closeText")}</p>
          {status.waitingRooms > 0 && <p>{t("maintenance.queuesStand")}</p>}
          <form ref={form} onSubmit={(event) => event.preventDefault()}>
            <TimeField label={t("maintenance.openAgain")} value={until} onChange={setUntil} />
          </form>
        </Confirm>
      )}
    </Panel>
  );
}
