import { afterEach, expect, test, vi } from "vitest";
// Compiled here, outside any test's time limit. Each test then imports a fresh copy.
import "./botCheck";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** Asks for a token on a page where the script either fails to load or brings `execute`. */
async function tokenWith(botCheck: object | undefined, execute?: (...given: unknown[]) => Promise<string>) {
  const append = (script: { onload(): void; onerror(): void }) =>
    execute ? script.onload() : script.onerror();
  const { queryClient } = await import("@/api/client");
  const { botToken } = await import("./botCheck");
  vi.stubGlobal("document", { documentElement: { lang: "sv" }, createElement: () => ({}), head: { append } });
  vi.stubGlobal("window", { grecaptcha: { ready: (then: () => void) => then(), execute } });
  queryClient.setQueryData(["account-forms"], { botCheck });
  return botToken("reset");
}

const KEY = { siteKey: "site", version: 3 };

test("a token is made for the action, and none where the check is off", async () => {
  expect(await tokenWith(KEY, async (...given) => JSON.stringify(given))).toBe('["site",{"action":"reset"}]');
  expect(await tokenWith(undefined)).toBeUndefined();
});

test.each([
  ["bot_check_no_key", { ...KEY, siteKey: "" }, undefined],
  ["bot_check_no_version", { siteKey: "site" }, undefined],
  ["bot_check_load_failed", KEY, undefined],
  ["bot_check_execute_failed", KEY, () => Promise.reject(new Error("refused"))],
])("%s is told apart", async (code, botCheck, execute) => {
  await expect(tokenWith(botCheck, execute)).rejects.toMatchObject({ code });
});
