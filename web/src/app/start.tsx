import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/newsreader/wght.css";
import "@/ui/tokens.css";
import "@/ui/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { type AnyRouter, RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "@/api/client";
import { venueQuery } from "@/api/venue";
import { watchChunks } from "./chunks";
import { LastResortBoundary } from "./LastResort";
import { BusyNotice } from "./StatusBars";

/** Shows the pages of a router once its first texts have come. */
export function start(router: AnyRouter, texts: Promise<void>): void {
  watchChunks();
  // The router finds a page with a final slash too, but leaves the slash in the address.
  const { origin, pathname, search, hash } = location;
  if (/.\/$/.test(pathname))
    history.replaceState(history.state, "", origin + pathname.replace(/\/+$/, "") + search + hash);
  void queryClient.prefetchQuery(venueQuery);

  // Not awaited at the top level: the chunks with the texts may import this one, and would wait for it in turn.
  void texts.then(() => {
    const root = document.getElementById("root");
    if (!root) throw new Error("The page has no root element.");
    createRoot(root).render(
      <StrictMode>
        <LastResortBoundary>
          <QueryClientProvider client={queryClient}>
            <RouterProvider router={router} />
            <BusyNotice />
          </QueryClientProvider>
        </LastResortBoundary>
      </StrictMode>,
    );
  });
}
