import { fromRgb, mix } from "./colour";

const TOKENS = {
  paper: "--paper",
  raised: "--paper-raised",
  sunk: "--paper-sunk",
  rule: "--rule",
  ruleStrong: "--rule-strong",
  ink: "--ink",
  inkSoft: "--ink-soft",
  red: "--red",
  serif: "--serif",
  sans: "--sans",
} as const;

/** `forced` when the colours are the reader's system colours rather than ours. */
export type Theme = Record<keyof typeof TOKENS, string> & { forced: boolean; token(name: string): string };

const FORCED = "(forced-colors: active)";

/** Gives the theme in force at an element, at once and whenever it changes. Returns how to stop. */
export function watchTheme(element: Element, apply: (theme: Theme) => void): () => void {
  const read = () => apply(readTheme(element));
  const queries = [FORCED, "(prefers-color-scheme: dark)"].map((query) => matchMedia(query));
  for (const query of queries) query.addEventListener("change", read);
  const switched = new MutationObserver(read);
  switched.observe(document.documentElement, { subtree: true, attributeFilter: ["data-theme"] });
  read();
  return () => {
    switched.disconnect();
    for (const query of queries) query.removeEventListener("change", read);
  };
}

/** A canvas follows neither CSS variables nor forced colours by itself. */
function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const entries = Object.entries(TOKENS).map(([key, name]) => [key, token(name)]);
  const ours = { ...Object.fromEntries(entries), forced: false, token } as Theme;
  if (!matchMedia(FORCED).matches) return ours;
  const [paper, ink] = [systemColour("Canvas"), systemColour("CanvasText")];
  return {
    ...ours,
    forced: true,
    paper,
    raised: paper,
    sunk: paper,
    rule: mix(paper, ink, 0.5),
    ruleStrong: ink,
    ink,
    inkSoft: ink,
    red: systemColour("Highlight"),
  };
}

function systemColour(name: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return fromRgb(color);
}

/** 2 where the reader has set text to 200%. A canvas's lettering does not follow that by itself. */
export function textScale(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}
