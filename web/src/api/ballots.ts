import { queryOptions } from "@tanstack/react-query";
import { at } from "@/api/params";
import { ask, store } from "./account";
import { answer, client, type Schemas } from "./client";

export type Ballot = Schemas["BallotsView"];
export type BallotDate = Schemas["BallotsDateView"];
export type Entry = Schemas["BallotsEntry"];
export type Wish = Schemas["BallotsWish"];

export const ballotQuery = (performanceId: string) =>
  queryOptions({
    queryKey: ["ballot", performanceId],
    queryFn: () => answer(client.GET("/api/v1/performances/{id}/ballot", at(performanceId))),
  });

export const entriesQuery = queryOptions({
  queryKey: ["ballot-entries"],
  queryFn: () => ask(client.GET("/api/v1/account/ballots")),
});

export const enterBallot = (id: string, body: Wish) =>
  store(entriesQuery.queryKey, ask(client.PUT("/api/v1/account/ballots/{id}", { ...at(id), body })));

export const withdrawFromBallot = (id: string) =>
  store(entriesQuery.queryKey, ask(client.DELETE("/api/v1/account/ballots/{id}", at(id))));
