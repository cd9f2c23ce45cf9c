import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";

export type StaffProgramme = Schemas["PromotionsProgramme"];
export type ProgrammeTerms = Schemas["PromotionsProgrammeTerms"];

const ALL = "/api/v1/staff/programmes";
const ONE = "/api/v1/staff/programmes/{id}";

export const programmesQuery = queryOptions({
  queryKey: [...PROGRAMME, "programmes"],
  queryFn: () => answer(client.GET(ALL)),
  staleTime: 0,
});

export const staffProgrammeQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "programmes", id],
    queryFn: () => answer(client.GET(ONE, at(id))),
  });

export const addProgramme = (body: ProgrammeTerms) => refreshed(answer(client.POST(ALL, { body })));
export const changeProgramme = (id: string, body: Schemas["PromotionsProgrammeChange"]) =>
  refreshed(answer(client.PUT(ONE, { ...at(id), body })));
export const deleteProgramme = ({ id, version }: StaffProgramme) =>
  outdating(done(client.DELETE(ONE, atVersion(id, version))));
