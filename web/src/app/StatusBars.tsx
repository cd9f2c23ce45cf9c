import { useRouterState } from "@tanstack/react-router";
import { useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { currentActivity, subscribeToActivity } from "@/api/activity";
import { isWaitingForRoom, subscribeToWaiting } from "@/api/overload";
import styles from "./StatusBars.module.css";

/** Runs while a page or any request is on its way. The style sheet hides it for those that are quick. */
export function LoadingBar() {
  const { requests, failed } = useSyncExternalStore(subscribeToActivity, currentActivity);
  const navigating = useRouterState({ select: ({ isLoading }) => isLoading });
  const state = requests > 0 || navigating ? "loading" : failed ? "failed" : "idle";
  return <div className={`${styles.bar} screen-only`} data-testid="loading-bar" data-state={state} />;
}

function subscribeToNetwork(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["online", "offline"]) addEventListener(event, listener, { signal: listening.signal });
  return () => listening.abort();
}

export function OfflineNotice() {
  const { t } = useTranslation();
  const online = useSyncExternalStore(subscribeToNetwork, () => navigator.onLine);
  return (
    <div role="status" className="screen-only">
      {!online && <p className={styles.offline}>{t("shell.offline")}</p>}
    </div>
  );
}

/** Stands outside the router, since the first page may be what waits. It floats, so that the map does not move under a finger when it appears. */
export function BusyNotice() {
  const { t } = useTranslation();
  const waiting = useSyncExternalStore(subscribeToWaiting, isWaitingForRoom);
  return (
    <div role="status" className="screen-only">
      {waiting && <p className={`${styles.offline} ${styles.busy}`}>{t("shell.busy")}</p>}
    </div>
  );
}
