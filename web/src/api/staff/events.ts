import { queryOptions } from "@tanstack/react-query";
import { ApiError, answer, client, done, queryClient, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import type { Language } from "@/lib/language";
import { asFile } from "./upload";

export type StaffEvent = Schemas["ProgrammeEvent"];
export type EventTexts = Schemas["ProgrammeEventTexts"];
export type EventDate = Schemas["ProgrammeDate"];
export type EditedPerformance = Schemas["ProgrammePerformance"];
export type Terms = Schemas["ProgrammeTerms"];
export type Publishing = Schemas["ProgrammePublishing"];
export type Show = "current" | "drafts" | "past" | "all";

export const PROGRAMME = ["staff", "programme"] as const;

/** Events, dates and prices show each other, so a change to one outdates them all. It waits for those on the screen. */
export async function refreshed<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  await reloadProgramme();
  return result;
}

/** For a change after which the page is left, since what it shows is gone. */
export async function outdating<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  await queryClient.invalidateQueries({ queryKey: ["staff"], refetchType: "none" });
  return result;
}

export async function reloadProgramme(): Promise<void> {
  await queryClient.invalidateQueries({ queryKey: ["staff"], refetchType: "none" });
  await queryClient.refetchQueries({ queryKey: PROGRAMME, type: "active" });
}

export const staffEventsQuery = (query: { q: string; show: Show; limit: number; offset: number }) =>
  queryOptions({
    queryKey: [...PROGRAMME, "events", query],
    queryFn: () => answer(client.GET("/api/v1/staff/events", { params: { query } })),
  });

export const staffEventQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "event", id],
    queryFn: () => answer(client.GET("/api/v1/staff/events/{id}", at(id))),
  });

export const editedPerformanceQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "performance", id],
    queryFn: () => answer(client.GET("/api/v1/staff/performances/{id}", at(id))),
  });

export const effectsQuery = (of: "events" | "performances", id: string) =>
  queryOptions({
    queryKey: ["staff", "effects", of, id],
    queryFn: () => answer(client.GET(`/api/v1/staff/${of}/{id}/deletion`, at(id))),
    gcTime: 0,
  });

export const fetchEventPreview = (id: string, lang: Language) =>
  answer(client.GET("/api/v1/staff/events/{id}/preview", { params: { path: { id }, query: { lang } } }));

export const fetchPerformancePreview = (id: string, lang: Language) =>
  answer(
    client.GET("/api/v1/staff/performances/{id}/preview", { params: { path: { id }, query: { lang } } }),
  );

export const addEvent = (body: EventTexts) =>
  outdating(answer(client.POST("/api/v1/staff/events", { body })));

export const changeEvent = (id: string, body: Schemas["ProgrammeEventChange"]) =>
  refreshed(answer(client.PUT("/api/v1/staff/events/{id}", { ...at(id), body })));

export const publishEvent = (id: string, body: Schemas["ProgrammePublishingChange"]) =>
  refreshed(answer(client.PUT("/api/v1/staff/events/{id}/publishing", { ...at(id), body })));

export const copyEvent = (id: string, firstDay: string | undefined) =>
  outdating(answer(client.POST("/api/v1/staff/events/{id}/copies", { ...at(id), body: { firstDay } })));

export const deleteEvent = ({ id, version }: StaffEvent) =>
  outdating(done(client.DELETE("/api/v1/staff/events/{id}", atVersion(id, version))));

export async function addDates(id: string, body: Schemas["ProgrammeRun"]): Promise<void> {
  const call = client.POST("/api/v1/staff/events/{id}/performances", { ...at(id), body });
  queryClient.setQueryData(staffEventQuery(id).queryKey, await outdating(answer(call)));
}

/** With new seats, the performance that comes back has a new id. */
export async function changePerformance(id: string, body: Schemas["ProgrammePerformanceChange"]) {
  const changed = await outdating(answer(client.PUT("/api/v1/staff/performances/{id}", { ...at(id), body })));
  queryClient.setQueryData(editedPerformanceQuery(changed.id).queryKey, changed);
  return changed;
}

export const deletePerformance = ({ id, version }: EditedPerformance) =>
  outdating(done(client.DELETE("/api/v1/staff/performances/{id}", atVersion(id, version))));

export async function uploadPicture(file: File, mostBytes: number) {
  if (file.size === 0) throw new ApiError(422, { code: "invalid_picture" });
  return answer(client.POST("/api/v1/staff/pictures", asFile(file, mostBytes)));
}
