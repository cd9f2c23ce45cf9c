import i18next, { type BackendModule, type FlatNamespace, type ResourceKey } from "i18next";
import { initReactI18next } from "react-i18next";
import { intlLocale, LANGUAGES, type Language } from "./language";

const catalogues = import.meta.glob<ResourceKey>("/src/locales/*/*.json", { import: "default" });

const FALLBACK = "en-US";

const onDemand: BackendModule = {
  type: "backend",
  init() {},
  read(language, namespace, done) {
    const load = [language, FALLBACK, "en"]
      .map((code) => catalogues[`/src/locales/${code}/${namespace}.json`])
      .find(Boolean);
    if (!load) return done(`There are no ${namespace} texts in ${language}.`, false);
    load().then(
      (texts) => done(null, texts),
      (error: Error) => done(error, true),
    );
  },
};

/** Fetches texts that only some pages need. They follow later changes of language. */
export const loadTexts = (namespace: FlatNamespace): Promise<void> => i18next.loadNamespaces(namespace);

export const partsLoaded = () =>
  Object.keys(i18next.getDataByLanguage(i18next.language) ?? {}) as FlatNamespace[];
export const isForStaff = (part: string) => part.startsWith("staff");

/** A page can be refused in words that another part of the shop keeps. Staff screens fall back to the server's own. */
export async function loadWordsFor(code: string): Promise<void> {
  if (!i18next.isInitialized) return;
  const loaded = partsLoaded();
  if (loaded.some(isForStaff) || loaded.some((ns) => i18next.exists(`errors.${code}`, { ns }))) return;
  const parts = Object.keys(catalogues).flatMap((path) => /\/en\/(.+)\.json$/.exec(path)?.[1] ?? []);
  await i18next.loadNamespaces(parts.filter((part) => !isForStaff(part)));
}

export async function startI18n(language: Language, also: FlatNamespace[] = []): Promise<void> {
  await i18next
    .use(onDemand)
    .use(initReactI18next)
    .init({
      lng: language,
      load: "currentOnly",
      supportedLngs: LANGUAGES,
      // A test keeps every language complete, so a second one need not be fetched.
      fallbackLng: false,
      ns: ["shop", "map", ...also],
      defaultNS: "shop",
      // React escapes what it renders.
      interpolation: { escapeValue: false },
      react: { useSuspense: false },
    });
  // Intl has no Creole, and would count and write numbers as the reader's system does.
  const { pluralResolver, formatter } = i18next.services;
  const ruleOf = pluralResolver.getRule.bind(pluralResolver);
  pluralResolver.getRule = (code: string, options: object) => ruleOf(code === "ht" ? "en" : code, options);
  formatter?.addCached("number", (code) => new Intl.NumberFormat(intlLocale(code ?? FALLBACK)).format);
}
