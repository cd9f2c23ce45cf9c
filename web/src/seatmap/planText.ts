import type { Plan } from "@/api/plan";

/** A section name, note or lettering of the plan in a language such as "en" or "en-GB", or else as drawn. */
export function planText(plan: Pick<Plan, "translations">, language: string, text: string): string {
  for (const tag of [language, language.split("-")[0] ?? language]) {
    const translated = plan.translations?.[tag]?.[text];
    // A section called "constructor" would otherwise find a function.
    if (typeof translated === "string" && translated !== "") return translated;
  }
  return text;
}
