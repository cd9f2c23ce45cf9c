/** `next` if it leads to a page of this site, and otherwise undefined. */
export function localPath(next: unknown): string | undefined {
  if (typeof next !== "string" || !next.startsWith("/")) return undefined;
  const here = "https://here.invalid";
  try {
    const { origin, pathname, search, hash } = new URL(next, here);
    // "/.//host" resolves to a path that would be read as a host the next time.
    return origin === here && !pathname.startsWith("//") ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}
