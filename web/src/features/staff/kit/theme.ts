import { useSyncExternalStore } from "react";

export type Theme = "light" | "dark";

const KEY = "staff-theme";
const listeners = new Set<() => void>();

function show(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  for (const listener of listeners) listener();
}

/** Shows the theme last chosen in this browser, or else the system's. */
export function applyTheme(): void {
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen) dark = chosen === "dark";
  } catch {
    // Storage may be switched off.
  }
  show(dark ? "dark" : "light");
}

export function setTheme(theme: Theme): void {
  show(theme);
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // Then the choice lasts until the page is left.
  }
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useTheme = (): Theme =>
  useSyncExternalStore(subscribe, () =>
    document.documentElement.dataset.theme === "dark" ? "dark" : "light",
  );

/** A token's present value, for drawing on a canvas. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim();
