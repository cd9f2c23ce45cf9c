import { recall, remember } from "@/lib/tabMemory";

const RELOADED_AT = "parkett.reloadedAt";
const PAUSE_MS = 60_000;
const NAME = "ChunkError";

/** Marks the error of a part of the app that could not be fetched, as happens to an open tab after a release. */
export function watchChunks(): void {
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.name = NAME;
    // The router knows the browser's own wording, and would add a reload of its own.
    payload.message = `A part of the app is missing. ${payload.message}`;
  });
}

export const isChunkError = (error: unknown): boolean => error instanceof Error && error.name === NAME;

/** Reloads at most once a minute, so that a part that stays missing ends in the error page and not in a loop. */
export function reloadOnce(): void {
  if (!navigator.onLine || Date.now() - Number(recall(RELOADED_AT)) < PAUSE_MS) return;
  // Without storage the note would not outlive the reload.
  if (remember(RELOADED_AT, `${Date.now()}`)) location.reload();
}
