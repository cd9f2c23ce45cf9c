import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";
import { fromRoot } from "./demo";

const read = (path: string) => readFileSync(fromRoot(path), "utf8");
const AXE = read("web/node_modules/axe-core/axe.min.js");

const keysIn = (texts: object, prefix = ""): string[] =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === "object" ? keysIn(text, `${prefix}${key}.`) : prefix + key.replace(/_(one|other)$/, ""),
  );
const KEYS = new Set(
  readdirSync(fromRoot("web/src/locales/en")).flatMap((part) =>
    keysIn(JSON.parse(read(`web/src/locales/en/${part}`))),
  ),
);

/**
 * Brings the page to rest at its top, and returns what undoes that. Otherwise axe judges a colour in the middle of
 * a fade, or takes a link that happens to be scrolled half under the header for a small one.
 */
async function settle(page: Page) {
  const undo = await page.evaluateHandle(async () => {
    const { scrollX, scrollY } = window;
    const still = new CSSStyleSheet();
    still.replaceSync("* { transition: none !important }");
    document.adoptedStyleSheets.push(still);
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    }
    await new Promise(requestAnimationFrame);
    window.scrollTo({ top: 0, behavior: "instant" });
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== still);
      window.scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    };
  });
  return () => undo.evaluate((run) => run());
}

/** axe's own Playwright package would load it twice and open a second page for each check, which takes longer than the check. */
async function findViolations(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/** What every screen owes its reader: nothing for axe to find, no raw text key, and no sideways scroll. */
export async function expectSound(page: Page) {
  const unsettle = await settle(page);
  const violations = await findViolations(page);
  await unsettle();
  expect(violations).toEqual([]);
  const text = await page.locator("body").innerText();
  expect(text.match(/\w+(\.\w+)+/g)?.filter((word) => KEYS.has(word)) ?? []).toEqual([]);
  expect(text).not.toMatch(
    /\{\{|\b(errors|seats?|basket|order|event|shell|best|filter|list|area|seating|ticket)\.[a-z]\w+/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
