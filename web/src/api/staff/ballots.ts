import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, type Schemas } from "@/api/client";
import { at, atVersion } from "@/api/params";
import { outdating, PROGRAMME, refreshed } from "./events";
import { filesAt } from "./reports";

export type StaffBallot = Schemas["BallotsBallot"];
export type BallotTerms = Schemas["BallotsTerms"];

const ALL = "/api/v1/staff/ballots";
const ONE = "/api/v1/staff/ballots/{id}";
const DRAW = "/api/v1/staff/ballots/{id}/draw";

const WHILE_DRAWING_MS = 1000;
const WHILE_WAITING_MS = 15_000;

export const ballotsQuery = queryOptions({
  queryKey: [...PROGRAMME, "ballots"],
  queryFn: () => answer(client.GET(ALL)),
  staleTime: 0,
});

export const staffBallotQuery = (id: string) =>
  queryOptions({
    queryKey: [...PROGRAMME, "ballot", id],
    queryFn: () => answer(client.GET(ONE, at(id))),
    refetchInterval: ({ state: { data } }) =>
      data?.state === "drawing" ? WHILE_DRAWING_MS : data?.state !== "drawn" && WHILE_WAITING_MS,
  });

/** It is made anew for each version of the ballot. */
export const drawQuery = ({ id, version }: StaffBallot) =>
  queryOptions({
    queryKey: ["staff", "draw", id, version],
    queryFn: () => answer(client.GET(DRAW, at(id))),
    // What is confirmed must be what was looked at.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });

export const ballotEntriesQuery = ({ id, state, entries }: StaffBallot) =>
  queryOptions({
    queryKey: ["staff", "ballot-entries", id, state, entries],
    queryFn: () => answer(client.GET("/api/v1/staff/ballots/{id}/entries", at(id))),
    staleTime: 0,
  });
export const ballotFiles = (id: string) => filesAt(`ballots/${id}/entries`, {});

export const addBallot = (body: BallotTerms) => refreshed(answer(client.POST(ALL, { body })));
export const changeBallot = (id: string, body: Schemas["BallotsChange"]) =>
  refreshed(answer(client.PUT(ONE, { ...at(id), body })));
export const closeBallot = (id: string) =>
  refreshed(answer(client.POST("/api/v1/staff/ballots/{id}/closing", at(id))));
export const drawBallot = (id: string, fingerprint: string) =>
  refreshed(answer(client.POST(DRAW, { ...at(id), body: { fingerprint } })));
export const callOffBallot = ({ id, version }: StaffBallot) =>
  outdating(done(client.DELETE(ONE, atVersion(id, version))));
