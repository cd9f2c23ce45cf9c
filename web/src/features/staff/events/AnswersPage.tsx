import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { answerFiles, answersQuery, CHECKOUT_FORM } from "@/api/staff/questions";
import { useVenue } from "@/api/venue";
import { StaffPage } from "@/features/staff/kit/Layout";
import { DaysPicker } from "@/features/staff/reports/DaysPicker";
import styles from "@/features/staff/reports/Reports.module.css";
import { ReportView } from "@/features/staff/reports/ReportView";
import { rangesAround } from "@/features/staff/reports/ranges";
import { wallClock } from "@/lib/wallClock";
import { FormPicker } from "./FormPicker";

export function AnswersPage() {
  const { t } = useTranslation("staff");
  const navigate = useNavigate();
  const { form = CHECKOUT_FORM } = useSearch({ from: "/staff/answers" });
  const ranges = rangesAround(wallClock(Date.now(), useVenue().timeZone).slice(0, 10));
  const [range, setRange] = useState(ranges.days30);
  const wanted = { form, ...(form === CHECKOUT_FORM && range) };
  return (
    <StaffPage title={t("menu.answers")}>
      <div className={`${styles.filters} screen-only`}>
        <FormPicker
          value={form}
          onChange={(other) =>
            void navigate({ to: "/staff/answers", search: { form: other }, replace: true })
          }
        />
        {form === CHECKOUT_FORM && (
          <DaysPicker
            range={range}
            ranges={ranges}
            onChange={(change) => setRange({ ...range, ...change })}
          />
        )}
      </div>
      <ReportView query={useQuery(answersQuery(wanted))} files={answerFiles(wanted)} />
    </StaffPage>
  );
}
