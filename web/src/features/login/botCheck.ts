import { formsQuery } from "@/api/account";
import { ApiError, queryClient } from "@/api/client";

interface Recaptcha {
  ready(then: () => void): void;
  execute(siteKey: string, options: { action: string }): PromiseLike<string>;
}

declare global {
  interface Window {
    grecaptcha?: Recaptcha;
  }
}

const PATIENCE_MS = 15_000;

const failure = (code: string) => new ApiError(400, { code: `bot_check_${code}` });

/** Google's script never answers at all when it dislikes a key. */
function orFail<T>(code: string, work: () => PromiseLike<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    work().then(resolve, reject);
  }).catch(() => Promise.reject(failure(code)));
}

let loading: Promise<Recaptcha> | undefined;

function load(siteKey: string): Promise<Recaptcha> {
  loading ??= orFail(
    "load_failed",
    () =>
      new Promise<Recaptcha>((resolve, reject) => {
        const query = new URLSearchParams({ render: siteKey, hl: document.documentElement.lang });
        const script = document.createElement("script");
        script.src = `https://www.google.com/recaptcha/api.js?${query}`;
        script.onerror = reject;
        script.onload = () =>
          window.grecaptcha
            ? window.grecaptcha.ready(() => resolve(window.grecaptcha as Recaptcha))
            : reject();
        document.head.append(script);
      }),
  ).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Loads reCAPTCHA if the venue uses it, and gives the way to a token. */
export async function prepareBotCheck() {
  const { botCheck } = await queryClient.ensureQueryData(formsQuery);
  if (!botCheck) return undefined;
  if (!botCheck.siteKey) throw failure("no_key");
  if (botCheck.version !== 3) throw failure("no_version");
  const recaptcha = await load(botCheck.siteKey);
  return (action: string) => orFail("execute_failed", () => recaptcha.execute(botCheck.siteKey, { action }));
}

/** A token works once and for two minutes, so each request asks for its own. */
export async function botToken(
  action: "register" | "login" | "reset" | "queue",
): Promise<string | undefined> {
  return (await prepareBotCheck())?.(action);
}
