import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type FormEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { staffPerformancesQuery } from "@/api/staff/performances";
import { Panel, StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { Button } from "@/ui/Button";
import { FieldError, TextField } from "@/ui/Field";
import styles from "./Door.module.css";
import { useIsToday } from "./words";

interface Props {
  performanceId?: string;
  door?: string;
  onStart: (chosen: { performance: string; door: string }) => void;
}

export function Setup({ performanceId, door: named = "", onStart }: Props) {
  const { t } = useTranslation("staff-door");
  const isToday = useIsToday();
  const [picked, setPicked] = useState(performanceId);
  const [door, setDoor] = useState(named);
  const [tried, setTried] = useState(false);
  const today = useQuery(staffPerformancesQuery({ q: "" })).data?.items.filter(
    ({ startsAt, cancelled }) => !cancelled && isToday(startsAt),
  );
  const performance = picked ?? (today?.length === 1 ? today[0]?.id : undefined);

  function start(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (performance && door.trim()) onStart({ performance, door: door.trim() });
  }

  return (
    <StaffPage title={t("door.title")}>
      <form className={styles.setup} onSubmit={start} noValidate>
        <Panel title={t("door.setup")}>
          <PerformancePicker value={performance} onChange={(id) => setPicked(id ?? "")} />
          <FieldError
            id="no-performance"
            message={tried && !performance ? t("door.noPerformance") : undefined}
          />
          <TextField
            label={t("door.name")}
            placeholder={t("door.nameExample")}
            name="door"
            maxLength={40}
            value={door}
            onChange={({ target }) => setDoor(target.value)}
            error={tried && !door.trim() ? t("errors.door_required") : undefined}
          />
          <Button look="main" type="submit">
            {t("door.start")}
          </Button>
        </Panel>
        <Link to="/staff/door/list" search={{ performance }} className={styles.link}>
          {t("list.title")}
        </Link>
        <Link to="/staff/dispatch/extras" search={{ performance }} className={styles.link}>
          {t("list.extras")}
        </Link>
      </form>
    </StaffPage>
  );
}
