import { queryOptions } from "@tanstack/react-query";
import { answer, client, type Schemas } from "@/api/client";
import type { operations } from "@/api/schema";

export type Report = Schemas["ReportsReport"];
export type ReportTable = Schemas["ReportsTable"];
export type CellKind = Schemas["ReportsColumn"]["kind"];
export type ReportName = operations["getReport"]["parameters"]["path"]["id"];

export interface Scope {
  from?: string;
  to?: string;
  performanceId?: string;
}

// Never fresh, so that the screen has the figures of a file that is saved from it.
const staleTime = 0;

export const reportQuery = (id: ReportName, query: Scope) =>
  queryOptions({
    queryKey: ["staff", "reports", id, query],
    queryFn: () => answer(client.GET("/api/v1/staff/reports/{id}", { params: { path: { id }, query } })),
    staleTime,
  });

export const doorListQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "door-list", id],
    queryFn: () =>
      answer(client.GET("/api/v1/staff/door/performances/{id}/list", { params: { path: { id } } })),
    staleTime,
    gcTime: 0,
  });

/** Gives the address of one of a report's files. */
export type FileAddress = (how: { format: "csv" | "xlsx"; table?: string; lang: string }) => string;

export const filesAt =
  (path: string, scope: Scope): FileAddress =>
  (how) => {
    const given = Object.entries({ ...scope, ...how }).filter(([, value]) => value);
    return `/api/v1/staff/${path}/file?${new URLSearchParams(given)}`;
  };

export const reportFiles = (name: ReportName, scope: Scope) => filesAt(`reports/${name}`, scope);
export const doorListFiles = (id: string) => filesAt(`door/performances/${encodeURIComponent(id)}/list`, {});
