import { queryOptions } from "@tanstack/react-query";
import { ask, store } from "./account";
import { client, type Schemas } from "./client";

export type Sheet = Schemas["SurveysSheet"];
export type Answers = Schemas["SurveysGiven"]["answers"];

const SURVEY = "/api/v1/account/culture-survey";
const EVENT_FORM = "/api/v1/account/event-forms/{performanceId}";

const at = (performanceId: string) => ({ params: { path: { performanceId } } });

export const surveyQuery = queryOptions({
  queryKey: ["culture-survey"],
  queryFn: () => ask(client.GET(SURVEY)),
});
export const answerSurvey = (answers: Answers) =>
  store(surveyQuery.queryKey, ask(client.PUT(SURVEY, { body: { answers } })));
export const withdrawSurvey = () => store(surveyQuery.queryKey, ask(client.DELETE(SURVEY)));

export const eventFormQuery = (id: string) =>
  queryOptions({ queryKey: ["event-form", id], queryFn: () => ask(client.GET(EVENT_FORM, at(id))) });
export const answerEventForm = (id: string, answers: Answers) =>
  store(eventFormQuery(id).queryKey, ask(client.PUT(EVENT_FORM, { ...at(id), body: { answers } })));
export const withdrawEventForm = (id: string) =>
  store(eventFormQuery(id).queryKey, ask(client.DELETE(EVENT_FORM, at(id))));
