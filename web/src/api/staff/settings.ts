import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";
import { venueQuery } from "@/api/venue";
import { asFile } from "./upload";

export type SettingsForm = Schemas["SettingsForm"];
export type Settings = Schemas["SettingsVenue"];
export type Maintenance = Schemas["MaintenanceStatus"];
export type MaintenanceChange = Schemas["MaintenanceChange"];

export const settingsQuery = queryOptions({
  queryKey: ["staff", "settings"],
  queryFn: () => answer(client.GET("/api/v1/staff/settings")),
  // An edit must start from the latest version.
  gcTime: 0,
});

export async function changeSettings(version: number, values: Partial<Settings>): Promise<SettingsForm> {
  const form = await answer(client.PATCH("/api/v1/staff/settings", { body: { version, values } }));
  // Fetching the venue now could give the settings of a second ago.
  queryClient.setQueryData(venueQuery.queryKey, (venue) => venue && { ...venue, ...form.values });
  return form;
}

export const uploadLogo = async (file: File) =>
  answer(client.POST("/api/v1/staff/settings/logo", asFile(file, 2 ** 20)));

export const maintenanceQuery = queryOptions({
  queryKey: ["staff", "maintenance"],
  queryFn: () => answer(client.GET("/api/v1/staff/maintenance")),
  staleTime: 0,
  refetchInterval: 5000,
});

export async function changeMaintenance(body: MaintenanceChange): Promise<Maintenance> {
  const status = await answer(client.PATCH("/api/v1/staff/maintenance", { body }));
  await queryClient.cancelQueries(maintenanceQuery);
  queryClient.setQueryData(maintenanceQuery.queryKey, status);
  return status;
}
