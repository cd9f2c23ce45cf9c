import { QueryClient } from "@tanstack/react-query";
import i18next from "i18next";
import createClient from "openapi-fetch";
import { loadWordsFor } from "@/lib/i18n";
import { counted } from "./activity";
import { whenThereIsRoom } from "./overload";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];
type Problem = Schemas["HttpxProblem"];

const REQUEST_TIMEOUT_MS = 25_000;

/** A refusal by the server, or with status 0, the lack of an answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly problem: Partial<Problem>;

  constructor(status: number, problem: Partial<Problem>) {
    super(problem.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = problem.code ?? (status === 0 ? "offline" : "unavailable");
    this.problem = problem;
  }
}

export const codeOf = (error: unknown): string | undefined =>
  error instanceof ApiError ? error.code : undefined;

/** The server may or may not have acted, and asking again may help. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Transient, and neither maintenance nor a refusal that the client has already waited out its patience on. */
export const isWorthRepeating = (error: unknown): boolean =>
  isTransient(error) && codeOf(error) !== "overloaded" && codeOf(error) !== "maintenance";

const maintenanceListeners = new Set<() => void>();

/** Fires when a request is refused because the shop is closed. */
export const onMaintenance = (listener: () => void): void => void maintenanceListeners.add(listener);

// Without a limit, a request on a dead link would hold up a seat's later taps for minutes.
function sendOnce(request: Request): Promise<Response> {
  const controller = new AbortController();
  if (request.signal.aborted) controller.abort();
  request.signal.addEventListener("abort", () => controller.abort());
  const timer = setTimeout(() => controller.abort(), REQUEST_TIMEOUT_MS);
  return fetch(request.clone(), { signal: controller.signal }).finally(() => clearTimeout(timer));
}

export const client = createClient<paths>({
  // The server names one in the page where the API has an origin of its own.
  baseUrl: globalThis.document?.querySelector<HTMLMetaElement>("meta[name=api]")?.content,
  credentials: "include",
  fetch(request) {
    request.headers.set("Accept", "application/json");
    if (i18next.language) request.headers.set("Accept-Language", i18next.language);
    return counted(
      request,
      whenThereIsRoom(() => sendOnce(request), request.signal),
    );
  },
});

/** Turns a call's result into its data, or throws an ApiError. */
export async function answer<T>(
  call: Promise<{ data?: T; error?: Problem; response: Response }>,
): Promise<T> {
  const result = await call.catch(() => {
    throw new ApiError(0, {});
  });
  if (result.data !== undefined) return result.data;
  if (result.error?.code === "maintenance") for (const listener of maintenanceListeners) listener();
  if (result.error?.code && result.response.status < 500) await loadWordsFor(result.error.code);
  // A proxy's error page is text, not a problem.
  throw new ApiError(result.response.status, typeof result.error === "object" ? result.error : {});
}

/** Like `answer`, for a call whose success has no body. */
export async function done(call: Promise<{ error?: Problem; response: Response }>): Promise<void> {
  await answer(call.then((result) => ({ ...result, data: result.response.ok ? true : undefined })));
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // "always": the demo and a box office run on networks that the browser calls offline.
    queries: {
      staleTime: 10_000,
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => isWorthRepeating(error) && failures < 2,
    },
    mutations: { networkMode: "always" },
  },
});
