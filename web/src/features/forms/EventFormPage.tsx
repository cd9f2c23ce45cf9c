import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { performanceQuery } from "@/api/catalogue";
import { answerEventForm, eventFormQuery, withdrawEventForm } from "@/api/surveys";
import { Brochure } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { useMoment } from "@/features/events/useSaleText";
import { buttonClass } from "@/ui/Button";
import { Eyebrow } from "@/ui/Page";
import { AnswerSheet } from "./AnswerSheet";

export function EventFormPage() {
  const { t } = useTranslation("special");
  const moment = useMoment();
  const params = useParams({ from: "/events/$event/$instance/form" });
  const { data: performance } = useSuspenseQuery(performanceQuery(params.instance));
  const { data: sheet } = useSuspenseQuery(eventFormQuery(params.instance));
  return (
    <Brochure pictureUrl={performance.pictureUrl}>
      <div className={brochure.heading}>
        <Eyebrow>{`${performance.title} · ${moment(performance.startsAt)}`}</Eyebrow>
        <h1>{t("form.title")}</h1>
        <p className={brochure.quiet}>{t("form.eventLead")}</p>
      </div>
      <AnswerSheet
        key={performance.id}
        name={performance.id}
        sheet={sheet}
        save={(answers) => answerEventForm(performance.id, answers)}
        withdraw={() => withdrawEventForm(performance.id)}
        onwards={
          <Link
            to="/events/$event/$instance"
            params={params}
            activeOptions={{ exact: true }}
            className={buttonClass("main")}
          >
            {t("toPerformance")}
          </Link>
        }
      />
    </Brochure>
  );
}
