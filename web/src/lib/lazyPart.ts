import type { FlatNamespace } from "i18next";
import { type ComponentType, lazy } from "react";
import { loadTexts } from "./i18n";

/** A component that is fetched, with its texts, when it is first shown. It needs a Suspense above it. */
export function lazyPart<P extends object>(
  load: () => Promise<ComponentType<P>>,
  ...texts: FlatNamespace[]
): ComponentType<P> {
  return lazy(async () => {
    const [component] = await Promise.all([load(), ...texts.map(loadTexts)]);
    return { default: component };
  });
}
