export const LANGUAGES = ["sv", "en", "en-US", "de", "es", "ht"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, whatever language the page is in. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  sv: "Svenska",
  en: "English",
  "en-US": "English (US)",
  de: "Deutsch",
  es: "Español",
  ht: "Kreyòl ayisyen",
};

/** A language that a venue offers. */
export interface Locale {
  code: Language;
  iso: string;
  /** An origin that shows this language and no other. */
  domain?: string;
  /** It also serves the regions of its language that have no locale of their own. */
  catchAll?: boolean;
}

const REGIONAL: Record<Language, string> = {
  sv: "sv-SE",
  en: "en-GB",
  "en-US": "en-US",
  de: "de-DE",
  es: "es-ES",
  // Browsers know no Creole, and would use the reader's own format. Haiti writes numbers as French does.
  ht: "fr-HT",
};

/** The locale to ask Intl for. */
export const intlLocale = (language: string): string => REGIONAL[language as Language] ?? language;

const ALL: Locale[] = LANGUAGES.map((code) => ({ code, iso: code, catchAll: code !== "en-US" }));
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

export interface Reader {
  origin: string;
  cookies: string;
  languages: readonly string[];
}

export const thisReader = (): Reader => ({
  origin: location.origin,
  cookies: document.cookie,
  languages: navigator.languages,
});

export const rememberedLanguage = (cookies: string): string =>
  /(?:^|;\s*)lang=([^;]*)/.exec(cookies)?.[1] ?? "";

/** The domain's own language, then the `lang` cookie, then the browser's languages, then the venue's first. */
export function chooseLanguage(
  { origin, cookies, languages }: Reader,
  locales: readonly Locale[] = ALL,
): Language {
  const own = locales.filter(({ domain }) => domain === origin);
  const here = own.length > 0 ? own : locales;
  const base = (tag: string) => tag.split("-")[0];
  for (const wish of [rememberedLanguage(cookies), ...languages].map((tag) => tag.toLowerCase())) {
    const related = here.filter(({ code }) => base(code) === base(wish));
    const match =
      related.find(({ code, iso }) => code.toLowerCase() === wish || iso.toLowerCase() === wish) ??
      related.find(({ catchAll }) => catchAll) ??
      related[0];
    if (match) return match.code;
  }
  return here[0]?.code ?? "sv";
}

export function rememberLanguage(language: Language): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP and in older Safari
  document.cookie = `lang=${language}; Max-Age=${COOKIE_SECONDS}; Path=/; SameSite=Lax`;
}
