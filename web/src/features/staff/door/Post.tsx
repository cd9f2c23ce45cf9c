import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { isTransient } from "@/api/client";
import { countQuery } from "@/api/staff/door";
import { staffPerformancesQuery } from "@/api/staff/performances";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Answer, Earlier } from "./Answer";
import { Camera } from "./Camera";
import styles from "./Door.module.css";
import { Lookup } from "./Lookup";
import { NumberForm } from "./NumberForm";
import { useScans } from "./useScans";
import { useDoorWords, useIsToday } from "./words";

interface Props {
  performanceId: string;
  door: string;
  onChange: () => void;
}

/** The screen of someone who stands at a door. What is pressed lies low, within a thumb's reach. */
export function Post({ performanceId, door, onChange }: Props) {
  const { t } = useTranslation(["staff-door", "staff"]);
  const words = useDoorWords();
  const isToday = useIsToday();
  const performance = useQuery(staffPerformancesQuery({ id: performanceId })).data?.items[0];
  const count = useQuery(countQuery(performanceId));
  const scans = useScans(performanceId, door);
  const undo = useMutation({ mutationFn: scans.undo });
  const [filming, setFilming] = useState(false);
  const [lookingUp, setLookingUp] = useState(false);
  const [latest, ...earlier] = scans.entries;
  const title = t("door.title");
  useEffect(() => {
    document.title = `${title} · ${door}`;
  }, [title, door]);

  function scan(number: string) {
    undo.reset();
    scrollTo({ top: 0 });
    return scans.scan(number);
  }

  return (
    <div className={styles.post}>
      <div className={styles.screen}>
        <div className={styles.head}>
          <div>
            <h1>{performance?.title ?? title}</h1>
            <p>
              {performance && `${words.moment(performance.startsAt)} · `}
              {door} {performance?.cancelled && <Badge tone="bad">{t("staff:common.cancelled")}</Badge>}
              {performance && !isToday(performance.startsAt) && (
                <Badge tone="warn">{t("door.notToday")}</Badge>
              )}{" "}
              <Button look="quiet" onClick={onChange}>
                {t("door.change")}
              </Button>
            </p>
          </div>
          <p className={styles.count} data-testid="door-count">
            <strong>{count.data?.admitted ?? "–"}</strong>{" "}
            {t("door.ofIn", { tickets: count.data?.tickets ?? "–" })}
          </p>
        </div>
        {isTransient(count.error) ? (
          <p className={styles.offline} role="alert">
            <strong>{t("door.offline")}</strong> {t("door.offlineHelp")}
          </p>
        ) : (
          <Failure error={count.error} />
        )}
        {filming && <Camera paused={lookingUp} onCode={scan} />}
        <Answer entry={latest} onRetry={scan} onUndo={undo.mutate} />
        <Failure error={undo.error} />
        <NumberForm onNumber={scan} />
        <div className={styles.pair}>
          <Button onClick={() => setLookingUp(true)}>{t("lookup.title")}</Button>
          <Button look={filming ? "plain" : "main"} onClick={() => setFilming(!filming)}>
            {t(filming ? "camera.stop" : "camera.start")}
          </Button>
        </div>
      </div>
      <Earlier entries={earlier} onUndo={undo.mutate} />
      {lookingUp && (
        <Lookup performanceId={performanceId} scans={scans} onDismiss={() => setLookingUp(false)} />
      )}
    </div>
  );
}
