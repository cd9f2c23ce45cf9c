import { keepPreviousData, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { I18nextProvider, useTranslation } from "react-i18next";
import { fetchEventPreview, fetchPerformancePreview, PROGRAMME, staffEventQuery } from "@/api/staff/events";
import { EventBrochure } from "@/features/events/EventPage";
import { PerformanceBrochure } from "@/features/events/PerformancePage";
import { Failure } from "@/features/staff/kit/Failure";
import { Fields, StaffPage } from "@/features/staff/kit/Layout";
import { useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextLanguage } from "@/features/staff/kit/TextsField";
import { SelectField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Events.module.css";
import { useInstantText } from "./useTimeText";

/** The shop's own pages, fed with what is not yet published. */
export function PreviewPage() {
  const { t, i18n } = useTranslation("staff-events");
  const navigate = useNavigate();
  const instantText = useInstantText();
  const params = useParams({ from: "/staff/events/$eventId/preview" });
  const { date } = useSearch({ from: "/staff/events/$eventId/preview" });
  const { data: event } = useSuspenseQuery(staffEventQuery(params.eventId));
  const [language, setLanguage] = useTextLanguage(undefined);
  const {
    data: shown,
    error,
    isPending,
  } = useQuery({
    queryKey: [...PROGRAMME, "preview", event.id, date, language],
    async queryFn() {
      const words = i18n.cloneInstance({ lng: language });
      const [page, performance] = await Promise.all([
        fetchEventPreview(event.id, language),
        date ? fetchPerformancePreview(date, language) : undefined,
        words.changeLanguage(language),
      ]);
      return { words, page, performance };
    },
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });

  return (
    <StaffPage
      title={t("preview.title")}
      above={
        <Link to="/staff/events/$eventId" params={params} activeOptions={{ exact: true }}>
          {event.name}
        </Link>
      }
      lead={t("preview.lead")}
    >
      <Fields>
        <SelectField
          label={t("preview.page")}
          value={date ?? ""}
          onChange={({ target }) =>
            navigate({
              to: "/staff/events/$eventId/preview",
              params,
              search: { date: target.value || undefined },
              replace: true,
            })
          }
        >
          <option value="">{t("preview.event")}</option>
          {event.dates.map(({ id, startsAt }) => (
            <option key={id} value={id}>
              {instantText(startsAt)}
            </option>
          ))}
        </SelectField>
        <TextLanguage value={language} onChange={setLanguage} />
      </Fields>
      <Failure error={error} />
      {isPending && <Loading />}
      {shown && (
        // Its links lead into the shop, which does not have the pages yet.
        <div
          className={styles.preview}
          lang={shown.words.language}
          onClickCapture={(click) => click.preventDefault()}
        >
          <I18nextProvider i18n={shown.words}>
            {shown.performance ? (
              <PerformanceBrochure performance={shown.performance} event={shown.page} />
            ) : (
              <EventBrochure event={shown.page} />
            )}
          </I18nextProvider>
        </div>
      )}
    </StaffPage>
  );
}
