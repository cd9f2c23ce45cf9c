import { Loading } from "@/ui/Page";

/** What the shop's router and the staff's have in common. */
export const routerOptions = {
  scrollRestoration: true,
  // What the error page throws is for LastResort.
  disableGlobalCatchBoundary: true,
  defaultPreload: "intent",
  defaultPendingMs: 300,
  defaultPendingMinMs: 0,
  defaultPendingComponent: Loading,
  // Plain text both ways: the default would read a search for 1812 as a number, and quote it when writing.
  parseSearch: (search: string) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch(search: Record<string, unknown>) {
    const given = Object.entries(search).filter(([, value]) => value !== undefined && value !== "");
    return given.length > 0
      ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
      : "";
  },
} as const;
