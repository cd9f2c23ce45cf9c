import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { answerSurvey, surveyQuery, withdrawSurvey } from "@/api/surveys";
import account from "@/features/account/Account.module.css";
import { Awaited } from "@/features/account/Failed";
import { useSharesAnswers } from "@/features/account/sections";
import { AnswerSheet } from "./AnswerSheet";

export function SurveyPage() {
  const { t } = useTranslation(["special", "account"]);
  const shared = useSharesAnswers();
  const query = useQuery({ ...surveyQuery, enabled: shared });
  const sheet = shared && query.data;
  const lead = sheet && sheet.questions.length === 0 ? "form.noSurvey" : "form.surveyLead";
  return (
    <>
      <h1>{t("account:survey.title")}</h1>
      <p className={account.lead}>{t(shared ? lead : "account:errors.switched_account")}</p>
      {shared && !sheet && <Awaited query={query} />}
      {sheet && <AnswerSheet name="survey" sheet={sheet} save={answerSurvey} withdraw={withdrawSurvey} />}
    </>
  );
}
