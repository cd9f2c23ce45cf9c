import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { logOut, renewSession } from "@/api/account";
import { useVenue } from "@/api/venue";
import { formatCountdown } from "@/lib/formats";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Failed } from "./Failed";

/** The warning while there is an `endsAt`, and without one the news that the login has ended. */
export function IdleDialog({ endsAt, onClose }: { endsAt: number | undefined; onClose: () => void }) {
  const { t } = useTranslation("account");
  const { idleSeconds } = useVenue();
  if (endsAt) return <Warning endsAt={endsAt} />;
  return (
    <Dialog
      alert
      title={t("idle.endedTitle")}
      onDismiss={onClose}
      actions={
        <Button look="main" onClick={onClose}>
          {t("idle.ok")}
        </Button>
      }
    >
      <p>{t("idle.ended", { count: Math.round(idleSeconds / 60) })}</p>
    </Dialog>
  );
}

function Warning({ endsAt }: { endsAt: number }) {
  const { t } = useTranslation("account");
  const stay = useMutation({ mutationFn: renewSession });
  const leave = useMutation({ mutationFn: logOut });
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <Dialog
      alert
      // Escape has closed it, so a failure must open it anew.
      key={stay.isError ? stay.submittedAt : 0}
      title={t("idle.title")}
      onDismiss={() => stay.mutate()}
      actions={
        <>
          <Button look="main" busy={stay.isPending} onClick={() => stay.mutate()}>
            {t("idle.stay")}
          </Button>
          <Button busy={leave.isPending} onClick={() => leave.mutate()}>
            {t("logOut")}
          </Button>
        </>
      }
    >
      <p>{t("idle.text", { time: formatCountdown(Math.max(0, Math.round((endsAt - now) / 1000))) })}</p>
      <Failed to="save" error={stay.error} />
      <Failed to="logout" error={leave.error} />
    </Dialog>
  );
}
