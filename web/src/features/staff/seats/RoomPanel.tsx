import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { letIn, type Room, removeRoom, roomsQuery, steerRoom, useRoomChange } from "@/api/staff/queues";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure, useFailureText } from "@/features/staff/kit/Failure";
import { Actions, Badge, Done, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import { NewRoomForm, SteerRoomForm } from "./RoomForms";
import styles from "./Seats.module.css";

function phaseOf({ enabled, queue, perMinute, gathersAt }: Room) {
  if (!enabled) return "off";
  if (queue.phase === "off") return Date.parse(gathersAt) > Date.now() ? "scheduled" : "ended";
  return queue.phase === "open" && perMinute === 0 ? "halted" : queue.phase;
}

/** The waiting room before a performance, or a way to make one. */
export function RoomPanel({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation("staff-seats");
  const steers = useMay()("queue:steer");
  const { data: rooms, error } = useQuery(roomsQuery);
  const [adding, setAdding] = useState(false);
  const room = rooms?.items.find(({ performanceIds }) => performanceIds.includes(performanceId));
  const phase = room && phaseOf(room);
  const tone = phase === "open" ? "good" : phase === "halted" || phase === "early" ? "warn" : undefined;

  return (
    <Panel title={t("room.title")} actions={phase && <Badge tone={tone}>{t(`room.phase.${phase}`)}</Badge>}>
      {!rooms && (error ? <Failure error={error} /> : <Loading />)}
      {room && <RoomFacts room={room} />}
      {room && steers && <Steering key={room.id} room={room} />}
      {rooms && !room && !adding && <Hint>{t("room.none")}</Hint>}
      {rooms && !room && steers && !adding && (
        <Actions>
          <Button onClick={() => setAdding(true)}>{t("room.add")}</Button>
        </Actions>
      )}
      {rooms && adding && (
        <NewRoomForm performanceId={performanceId} rooms={rooms.items} onClose={() => setAdding(false)} />
      )}
    </Panel>
  );
}

function RoomFacts({ room }: { room: Room }) {
  const { t, i18n } = useTranslation("staff-seats");
  const formats = useFormats();
  const number = (count: number) => count.toLocaleString(i18n.language);
  const figures = [
    [t("room.waiting"), number(room.waiting)],
    [t("room.active"), `${number(room.active)} / ${number(room.maxActive)}`],
    [t("room.pace"), `${number(room.queue.perMinute)} / ${number(room.perMinute)}`],
  ];
  return (
    <>
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {Date.parse(room.opensAt) > Date.now() && (
        <Hint>
          {t("room.opens", { moment: `${formats.shortDate(room.opensAt)} ${formats.time(room.opensAt)}` })}
        </Hint>
      )}
      {room.performanceIds.length > 1 && (
        <Hint>{t("room.shared", { name: room.name, count: room.performanceIds.length })}</Hint>
      )}
    </>
  );
}

function Steering({ room }: { room: Room }) {
  const { t } = useTranslation("staff-seats");
  const change = useRoomChange();
  const [open, setOpen] = useState<"form" | "off" | "remove">();

  const turn = (enabled: boolean) => steerRoom(room.id, { version: room.version, enabled });

  function close() {
    setOpen(undefined);
    change.reset();
  }

  if (open === "form") return <SteerRoomForm room={room} onClose={close} />;
  return (
    <>
      <Actions>
        <Button onClick={() => setOpen("form")}>{t("room.steer")}</Button>
        <Button
          busy={change.isPending}
          onClick={() => (room.enabled ? setOpen("off") : change.mutate(() => turn(true)))}
        >
          {t(room.enabled ? "room.off.action" : "room.on")}
        </Button>
        <Button look="quiet" onClick={() => setOpen("remove")}>
          {t("room.remove.action")}
        </Button>
      </Actions>
      {!open && <Failure error={change.error} />}
      {room.queue.phase !== "off" && <LetIn roomId={room.id} />}
      {open && (
        <Confirm
          title={t(`room.${open}.title`)}
          action={t(`room.${open}.action`)}
          busy={change.isPending}
          error={change.error}
          onDismiss={close}
          onConfirm={() =>
            change.mutate(() => (open === "off" ? turn(false) : removeRoom(room.id)), {
              onSuccess: close,
            })
          }
        >
          <p>{t(`room.${open}.effect`, { count: room.waiting })}</p>
          {room.performanceIds.length > 1 && (
            <p>{t("room.shared", { name: room.name, count: room.performanceIds.length })}</p>
          )}
        </Confirm>
      )}
    </>
  );
}

function LetIn({ roomId }: { roomId: string }) {
  const { t } = useTranslation("staff-seats");
  const failureText = useFailureText();
  const admission = useRoomChange();
  const [code, setCode] = useState("");
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!admission.isPending)
          admission.mutate(() => letIn(roomId, code), { onSuccess: () => setCode("") });
      }}
    >
      <div className={styles.inline}>
        <TextField
          label={t("room.code")}
          required
          maxLength={40}
          autoComplete="off"
          value={code}
          error={admission.error ? failureText(admission.error) : undefined}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit" busy={admission.isPending}>
          {t("room.letIn")}
        </Button>
      </div>
      <Done>{admission.isSuccess && code === "" && t("room.wasLetIn")}</Done>
    </form>
  );
}
