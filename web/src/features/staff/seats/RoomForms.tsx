import { useQuery } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  addRoom,
  type Room,
  type RoomChange,
  seasonQuery,
  steerRoom,
  useRoomChange,
} from "@/api/staff/queues";
import { useVenue } from "@/api/venue";
import { Failure, fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { Check, TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { wallClock } from "@/lib/wallClock";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Seats.module.css";

const NUMBERS = ["perMinute", "maxActive", "passMinutes"] as const;
const TIMES = ["gathersAt", "opensAt", "endsAt"] as const;
const MOST = { perMinute: 1_000_000, maxActive: 100_000, passMinutes: 240 };

/** The numbers are as typed. */
type Draft = Record<(typeof NUMBERS)[number], string> & Partial<Record<(typeof TIMES)[number], string>>;

interface FormProps {
  start: Draft;
  /** A room that exists has its times, and can be halted with a rate of 0. */
  exists: boolean;
  action: string;
  save: (draft: Draft) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

function RoomForm({ start, exists, action, save, onClose, children }: FormProps) {
  const { t } = useTranslation(["staff-seats", "staff"]);
  const failureText = useFailureText();
  const change = useRoomChange();
  const [draft, setDraft] = useState(start);
  const field = [...NUMBERS, ...TIMES].find((name) => name === fieldOf(change.error));
  const errorAt = (name: string) => (name === field ? failureText(change.error) : undefined);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!change.isPending) change.mutate(() => save(draft), { onSuccess: onClose });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {children}
      <div className={styles.numbers}>
        {NUMBERS.map((name) => (
          <TextField
            key={name}
            type="number"
            label={t(`room.field.${name}`)}
            required
            min={name === "perMinute" && exists ? 0 : 1}
            max={MOST[name]}
            value={draft[name]}
            error={errorAt(name)}
            onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
          />
        ))}
      </div>
      {exists && <Hint>{t("room.haltHint")}</Hint>}
      {TIMES.map((name) => (
        <TimeField
          key={name}
          label={t(`room.field.${name}`)}
          required={exists && name !== "endsAt"}
          value={draft[name]}
          error={errorAt(name)}
          onChange={(instant) => setDraft({ ...draft, [name]: instant })}
        />
      ))}
      {!exists && <Hint>{t("room.timesHint")}</Hint>}
      {!field && <Failure error={change.error} />}
      <Actions>
        <Button type="submit" look="main" busy={change.isPending}>
          {action}
        </Button>
        <Button onClick={onClose}>{t("staff:common.back")}</Button>
      </Actions>
    </form>
  );
}

/** Sends only what was changed, since a time field drops the seconds. */
export function SteerRoomForm({ room, onClose }: { room: Room; onClose: () => void }) {
  const { t } = useTranslation("staff");
  const [version] = useState(room.version);
  const [start] = useState<Draft>({
    perMinute: `${room.perMinute}`,
    maxActive: `${room.maxActive}`,
    passMinutes: `${room.passMinutes}`,
    gathersAt: room.gathersAt,
    opensAt: room.opensAt,
    endsAt: room.endsAt,
  });

  function save(draft: Draft) {
    const change: RoomChange = { version, noEnd: start.endsAt !== undefined && draft.endsAt === undefined };
    for (const name of NUMBERS) if (draft[name] !== start[name]) change[name] = Number(draft[name]);
    for (const name of TIMES) if (draft[name] !== start[name]) change[name] = draft[name];
    return steerRoom(room.id, change);
  }

  return <RoomForm start={start} exists action={t("common.save")} save={save} onClose={onClose} />;
}

export function NewRoomForm(props: { performanceId: string; rooms: Room[]; onClose: () => void }) {
  const { performanceId, rooms, onClose } = props;
  const { t } = useTranslation("staff-seats");
  const { timeZone } = useVenue();
  const [forSeason, setForSeason] = useState(false);
  const [season, setSeason] = useState({ name: "", first: "", last: "" });
  const coming = useQuery({ ...seasonQuery, enabled: forSeason });
  const guarded = new Set(rooms.flatMap(({ performanceIds }) => performanceIds));
  const inSeason = (coming.data?.items ?? []).filter(({ id, startsAt, cancelled }) => {
    const day = wallClock(startsAt, timeZone).slice(0, 10);
    return (
      forSeason &&
      !cancelled &&
      !guarded.has(id) &&
      season.first !== "" &&
      day >= season.first &&
      day <= season.last
    );
  });
  const performanceIds = [...new Set([performanceId, ...inSeason.map(({ id }) => id)])];

  const save = ({ perMinute, maxActive, passMinutes, ...times }: Draft) =>
    addRoom({
      ...times,
      performanceIds,
      name: forSeason ? season.name : undefined,
      perMinute: Number(perMinute),
      maxActive: Number(maxActive),
      passMinutes: Number(passMinutes),
    });

  return (
    <RoomForm
      start={{ perMinute: "300", maxActive: "500", passMinutes: "10" }}
      exists={false}
      action={t("room.create")}
      save={save}
      onClose={onClose}
    >
      <Check
        label={t("room.season")}
        checked={forSeason}
        onChange={({ target }) => setForSeason(target.checked)}
      />
      {forSeason && (
        <>
          {(["name", "first", "last"] as const).map((part) => (
            <TextField
              key={part}
              type={part === "name" ? "text" : "date"}
              label={t(`room.seasonField.${part}`)}
              required
              maxLength={200}
              min={part === "last" ? season.first : undefined}
              value={season[part]}
              onChange={({ target }) => setSeason({ ...season, [part]: target.value })}
            />
          ))}
          <Hint>{t("room.seasonCount", { count: performanceIds.length })}</Hint>
          <Failure error={coming.error} />
        </>
      )}
    </RoomForm>
  );
}
