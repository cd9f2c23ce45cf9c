import { useSuspenseQuery } from "@tanstack/react-query";
import { type ChangeEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { type EventFilter, filtersQuery } from "@/api/catalogue";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import styles from "./EventsPage.module.css";
import { useGenreName } from "./useGenreName";

const TYPING_PAUSE_MS = 250;

interface Props {
  filter: EventFilter;
  onChange: (change: EventFilter) => void;
}

export function EventFilters({ filter, onChange }: Props) {
  const { t } = useTranslation();
  const genreName = useGenreName();
  const { genres, halls } = useSuspenseQuery(filtersQuery).data;
  const [open, setOpen] = useState(Boolean(filter.from ?? filter.to ?? filter.genre ?? filter.hall));
  const words = useTyped(filter.q, (q) => onChange({ q }));
  const from = useTyped(filter.from, (from) => onChange({ from }));
  const to = useTyped(filter.to, (to) => onChange({ to }));

  return (
    <search className={styles.filters} data-open={open || undefined}>
      <TextField
        label={t("events.search")}
        type="search"
        placeholder={t("events.searchHint")}
        maxLength={200}
        {...words}
      />
      <Button className={styles.toggle} aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("events.filters")}
      </Button>
      <div className={styles.more}>
        <SelectField
          label={t("events.genre")}
          value={filter.genre ?? ""}
          onChange={(event) => onChange({ genre: event.target.value })}
        >
          <option value="">{t("events.anyGenre")}</option>
          {genres
            .toSorted((a, b) => genreName(a).localeCompare(genreName(b)))
            .map((genre) => (
              <option key={genre} value={genre}>
                {genreName(genre)}
              </option>
            ))}
        </SelectField>
        <SelectField
          label={t("events.hall")}
          value={filter.hall ?? ""}
          onChange={(event) => onChange({ hall: event.target.value })}
        >
          <option value="">{t("events.anyHall")}</option>
          {halls.map((hall) => (
            <option key={hall.slug} value={hall.slug}>
              {hall.name}
            </option>
          ))}
        </SelectField>
        <TextField label={t("events.fromDate")} type="date" max="9999-12-31" {...from} />
        <TextField label={t("events.toDate")} type="date" max="9999-12-31" {...to} />
      </div>
    </search>
  );
}

/** A field that follows the keys at once, and the address after a pause. */
function useTyped(inAddress: string | undefined, commit: (value: string) => void) {
  const committed = inAddress ?? "";
  const [value, setValue] = useState(committed);
  const sent = useRef(committed);
  const send = useEffectEvent((typed: string) => {
    sent.current = typed;
    commit(typed);
  });
  useEffect(() => {
    // Our own change coming back must not wipe what has been typed since.
    if (committed !== sent.current) setValue(committed);
    sent.current = committed;
  }, [committed]);
  useEffect(() => {
    if (value === sent.current) return;
    const timer = setTimeout(() => send(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return { value, onChange: (event: ChangeEvent<HTMLInputElement>) => setValue(event.target.value) };
}
