import { useQuery } from "@tanstack/react-query";
import { useRouter } from "@tanstack/react-router";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { forgetCustomer, refreshSession, renewSession, sessionQuery } from "@/api/account";
import { useVenue } from "@/api/venue";
import { loadTexts } from "@/lib/i18n";

const IdleDialog = lazy(async () => {
  const [dialog] = await Promise.all([import("./IdleDialog"), loadTexts("account")]);
  return { default: dialog.IdleDialog };
});

const RENEW_EVERY_MS = 30_000;
const RECHECK_MS = 3_000;

/** Renews a login while its owner is at the page, warns before it ends, and follows a change of customer. */
export function SessionWatcher() {
  const { data: session, dataUpdatedAt } = useQuery(sessionQuery);
  const { idleWarningSeconds } = useVenue();
  const router = useRouter();
  // By the server's clock, however wrong the device's is.
  const endsAt =
    session?.idleUntil && dataUpdatedAt + Date.parse(session.idleUntil) - Date.parse(session.serverTime);
  const warning = useIsPast(endsAt ? endsAt - idleWarningSeconds * 1000 : undefined);
  const [ended, setEnded] = useState(false);
  useRenewal(!!endsAt && !warning);

  useEffect(() => {
    if (!warning) return;
    void refreshSession();
    const timer = setInterval(refreshSession, RECHECK_MS);
    return () => clearInterval(timer);
  }, [warning]);

  const known = useRef<string>(undefined);
  useEffect(() => {
    const before = known.current;
    known.current = session?.customer?.id;
    if (!before || before === known.current) return;
    setEnded(session?.idledOut === true);
    void forgetCustomer();
    // The guards run again, and lead away from what needs a login.
    void router.invalidate();
  }, [session, router]);

  if (!ended && !(warning && endsAt)) return null;
  return (
    <Suspense>
      <IdleDialog endsAt={endsAt || undefined} onClose={() => setEnded(false)} />
    </Suspense>
  );
}

function useIsPast(instant: number | undefined): boolean {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (instant === undefined) return;
    const timer = setTimeout(() => setNow(Math.max(instant, Date.now())), instant - Date.now());
    return () => clearTimeout(timer);
  }, [instant]);
  return instant !== undefined && Math.max(now, Date.now()) >= instant;
}

/** Only what a person does counts as activity. */
function useRenewal(active: boolean) {
  useEffect(() => {
    if (!active) return;
    let renewedAt = Number.NEGATIVE_INFINITY;
    function renew() {
      if (Date.now() - renewedAt < RENEW_EVERY_MS) return;
      renewedAt = Date.now();
      // A failure leaves the deadline where it was, and the warning still comes.
      renewSession().catch(() => {});
    }
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(type, renew, { signal: listening.signal, passive: true, capture: true });
    }
    return () => listening.abort();
  }, [active]);
}
