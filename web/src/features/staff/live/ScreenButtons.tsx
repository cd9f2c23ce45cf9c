import { useEffect, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { setTheme, useTheme } from "@/features/staff/kit/theme";
import { Button } from "@/ui/Button";

function subscribe(listener: () => void) {
  document.addEventListener("fullscreenchange", listener);
  return () => document.removeEventListener("fullscreenchange", listener);
}

/** For a screen on the wall: dark mode, and a full screen that does not go to sleep. */
export function ScreenButtons() {
  const { t } = useTranslation(["staff-live", "staff"]);
  const dark = useTheme() === "dark";
  const full = useSyncExternalStore(subscribe, () => document.fullscreenElement !== null);
  useEffect(() => {
    if (!full) return;
    // Not every browser has the lock, or grants it.
    const lock = navigator.wakeLock?.request().catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [full]);

  return (
    <>
      <Button onClick={() => setTheme(dark ? "light" : "dark")}>
        {t(dark ? "staff:shell.light" : "staff:shell.dark")}
      </Button>
      {document.fullscreenEnabled && (
        <Button
          onClick={() =>
            void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen())
          }
        >
          {t(full ? "leaveFullScreen" : "fullScreen")}
        </Button>
      )}
    </>
  );
}
