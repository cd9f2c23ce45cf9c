import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { addDates, editedPerformanceQuery, staffEventQuery, type Terms } from "@/api/staff/events";
import { hallsQuery } from "@/api/staff/halls";
import { useVenue } from "@/api/venue";
import { fieldOf } from "@/features/staff/kit/Failure";
import { Fields, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { intlLocale } from "@/lib/language";
import { Chip, Chips } from "@/ui/Chips";
import { FieldError, TextField } from "@/ui/Field";
import { EditForm } from "./EditForm";
import { MOST_DATES, type Pattern, startsOf, WEEKDAYS } from "./run";
import { TermsFields } from "./TermsFields";
import { useWallText } from "./useTimeText";

const toggled = <T,>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export function AddDatesPage() {
  const { t, i18n } = useTranslation("staff-events");
  const navigate = useNavigate();
  const wallText = useWallText();
  const { timeZone } = useVenue();
  const params = useParams({ from: "/staff/events/$eventId/dates" });
  const { copy } = useSearch({ from: "/staff/events/$eventId/dates" });
  const { data: event } = useSuspenseQuery(staffEventQuery(params.eventId));
  const { data: source } = useQuery({ ...editedPerformanceQuery(copy ?? ""), enabled: Boolean(copy) });
  const halls = useSuspenseQuery(hallsQuery).data.items;

  // A date that is added to a published event would otherwise go on sale unseen.
  const publishing = { state: event.publishing.state === "published" ? "draft" : "published" } as const;
  const terms = useDraft<Terms>({ hallId: halls[0]?.id ?? "", ...source?.terms, publishing }, 0);
  const [pattern, setPattern] = useState<Pattern>({
    first: "",
    last: "",
    time: source?.start.slice(11) ?? "19:00",
    weekdays: WEEKDAYS,
  });
  const [skipped, setSkipped] = useState<string[]>([]);
  const offered = startsOf(pattern);
  const dates = pattern.last ? offered.filter((start) => !skipped.includes(start)) : offered;

  const saving = useMutation({
    async mutationFn(starts: string[]) {
      if (starts.length === 0) throw new ApiError(422, { code: "no_dates", field: "dates" });
      if (offered.length > MOST_DATES)
        throw new ApiError(422, { code: "too_many_dates", field: "dates", max: MOST_DATES });
      await addDates(event.id, { ...terms.value, dates: starts, sourceId: copy });
    },
    onSuccess: () => navigate({ to: "/staff/events/$eventId", params, ignoreBlocker: true }),
  });
  const refusal = useRefusals(saving.error);
  const refused = saving.variables?.[Number(fieldOf(saving.error)?.split(".")[1])];
  const weekday = new Intl.DateTimeFormat(intlLocale(i18n.language), { weekday: "short", timeZone: "UTC" });
  const field = (name: "first" | "last" | "time") => ({
    value: pattern[name],
    onChange: ({ target }: { target: { value: string } }) => setPattern({ ...pattern, [name]: target.value }),
  });

  return (
    <StaffPage
      title={t("dates.add")}
      above={
        <Link to="/staff/events/$eventId" params={params} activeOptions={{ exact: true }}>
          {event.name}
        </Link>
      }
      lead={source && t("run.copying", { time: wallText(source.start) })}
    >
      <EditForm
        action={dates.length > 1 ? t("run.addMany", { count: dates.length }) : t("run.addOne")}
        draft={{ ...terms, changed: terms.changed || pattern.first !== "" }}
        saving={saving}
        onSave={() => saving.mutate(dates)}
      >
        <Panel title={t("run.when")}>
          <Fields>
            <TextField type="date" required max="2099-12-31" label={t("run.first")} {...field("first")} />
            <TextField type="time" required label={t("run.time")} {...field("time")} />
            <TextField
              type="date"
              min={pattern.first}
              max="2099-12-31"
              label={t("run.last")}
              {...field("last")}
            />
          </Fields>
          <Hint>{t("run.zone", { zone: timeZone })}</Hint>
          {pattern.last && (
            <Chips legend={t("run.weekdays")}>
              {WEEKDAYS.map((day) => (
                <Chip
                  key={day}
                  type="checkbox"
                  checked={pattern.weekdays.includes(day)}
                  onChange={() => setPattern({ ...pattern, weekdays: toggled(pattern.weekdays, day) })}
                >
                  {/* 2023 began on a Sunday. */}
                  {weekday.format(Date.UTC(2023, 0, 1 + day))}
                </Chip>
              ))}
            </Chips>
          )}
          {pattern.last && offered.length > 0 && (
            <Chips legend={t("run.dates")}>
              {offered.map((start) => (
                <Chip
                  key={start}
                  type="checkbox"
                  checked={!skipped.includes(start)}
                  onChange={() => setSkipped(toggled(skipped, start))}
                >
                  {wallText(start.slice(0, 10))}
                </Chip>
              ))}
            </Chips>
          )}
          <FieldError
            id="dates-error"
            message={
              refusal("dates") && [refused && wallText(refused), refusal("dates")].filter(Boolean).join(": ")
            }
          />
        </Panel>
        <TermsFields value={terms.value} onChange={terms.set} refusal={refusal} ownPrices={source?.prices} />
      </EditForm>
    </StaffPage>
  );
}
