import { queryOptions } from "@tanstack/react-query";
import { answer, client, type Schemas } from "@/api/client";
import { PROGRAMME, refreshed } from "./events";
import { filesAt, type Scope } from "./reports";

export type Question = Schemas["FormsQuestion"];

export const CHECKOUT_FORM = "checkout";
export const SURVEY_FORM = "culture-survey";

export const questionsQuery = (form: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "questions", form],
    queryFn: () => answer(client.GET("/api/v1/staff/questions", { params: { query: { form } } })),
  });

export const saveQuestions = (form: string, body: Schemas["FormsQuestionnaire"]) =>
  refreshed(answer(client.PUT("/api/v1/staff/questions", { params: { query: { form } }, body })));

export const eventFormsQuery = queryOptions({
  queryKey: [...PROGRAMME, "event-forms"],
  queryFn: () => answer(client.GET("/api/v1/staff/event-forms")),
});

type AnswersWanted = Scope & { form: string };

export const answersQuery = (query: AnswersWanted) =>
  queryOptions({
    queryKey: ["staff", "answers", query],
    queryFn: () => answer(client.GET("/api/v1/staff/answers", { params: { query } })),
    staleTime: 0,
  });

export const answerFiles = (wanted: AnswersWanted) => filesAt("answers", wanted);
