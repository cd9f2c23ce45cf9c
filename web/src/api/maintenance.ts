import { client, done, onMaintenance, queryClient } from "./client";
import { type Venue, venueQuery } from "./venue";

export const shutsOut = (closure: Venue["closure"]): boolean => closure !== undefined && !closure.bypassed;

/** The pages for payments under way and for tickets already bought, by the first part of their path. */
const OPEN_PAGES = `maintenance maintenance-bypass sandbox order tickets your-tickets shared-tickets
  login authentication reset-password inbox`.split(/\s+/);

export const isOpenDuringMaintenance = (pathname: string): boolean =>
  OPEN_PAGES.includes(pathname.split("/")[1] ?? "");

/** Calls back when a refusal shows that the shop has closed since the venue was fetched. */
export function watchForClosing(closed: () => void): void {
  onMaintenance(() => {
    const venue = queryClient.getQueryData(venueQuery.queryKey);
    if (!venue || shutsOut(venue.closure)) return;
    queryClient.setQueryData(venueQuery.queryKey, { ...venue, closure: {} });
    closed();
  });
}

export const enterBypass = (secret: string) =>
  done(client.POST("/api/v1/maintenance-bypass", { body: { secret } }));

export const leaveBypass = () => done(client.DELETE("/api/v1/maintenance-bypass"));
