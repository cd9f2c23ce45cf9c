/** What this tab keeps over a reload. Where storage is blocked, it lasts as long as the page. */
const fallback = new Map<string, string>();

export function recall(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return fallback.get(key) ?? "";
  }
}

/** Tells whether the value will outlive the page. */
export function remember(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(key, value);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

/** For when the tab passes to another customer. */
export function forgetTab(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Blocked storage holds nothing.
  }
}
