import i18next from "i18next";
import { expect, test } from "vitest";
import { startI18n } from "./i18n";
import { chooseLanguage } from "./language";

const choose = (cookies, languages, locales?, origin = "https://hall.example") =>
  chooseLanguage({ origin, cookies, languages }, locales);

test("the language comes from the cookie, then the browser, and is otherwise Swedish", () => {
  expect(choose("a=b; lang=sv", ["en-US"])).toBe("sv");
  expect(choose("xlang=sv", ["fr", "en-us"])).toBe("en-US");
  expect(choose("", ["en-AU"])).toBe("en");
  expect(choose("", ["de-CH", "en"])).toBe("de");
  expect(choose("lang=klingon", ["fr"])).toBe("sv");
});

test("a language's own domain shows it and no other", () => {
  const locales = [
    { code: "sv", iso: "sv-SE", domain: "https://hall.example" },
    { code: "de", iso: "de-DE", domain: "https://saal.example" },
  ];
  expect(choose("lang=sv", ["sv"], locales, "https://saal.example")).toBe("de");
  expect(choose("lang=de", ["de"], locales)).toBe("sv");
});

test("Creole is counted by its own rule on a system that counts otherwise", async () => {
  const { PluralRules } = Intl;
  Intl.PluralRules = class extends PluralRules {
    constructor(code, options) {
      super(code === "ht" ? "ru" : code, options);
    }
  };
  await startI18n("ht");
  for (const count of [0, 1, 3, 5])
    expect(i18next.t("seats.count", { count })).toMatch(new RegExp(`^${count} \\w+`));
  expect(i18next.t("performance.free", { count: 1748 })).toMatch(/^1\s748 /);
});
