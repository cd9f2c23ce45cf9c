import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { createFormats, type Formats } from "@/lib/formats";
import { answer, client, type Schemas } from "./client";

export type Venue = Schemas["SettingsPublic"];

export const venueQuery = queryOptions({
  queryKey: ["venue"],
  queryFn: () => answer(client.GET("/api/v1/venue")),
  staleTime: 5 * 60_000,
});

export const termsQuery = queryOptions({
  queryKey: ["terms"],
  queryFn: () => answer(client.GET("/api/v1/terms")),
});

export function useVenue(): Venue {
  return useSuspenseQuery(venueQuery).data;
}

// Intl's formatters are slow to make, and every card in a list wants them.
const made = new Map<string, Formats>();

export function useFormats(): Formats {
  const { currency, timeZone } = useVenue();
  const { language } = useTranslation().i18n;
  const key = `${language} ${currency} ${timeZone}`;
  const formats = made.get(key) ?? createFormats(language, currency, timeZone);
  made.set(key, formats);
  return formats;
}
