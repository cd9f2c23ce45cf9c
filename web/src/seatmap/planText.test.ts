import { expect, test } from "vitest";
import { planText } from "./planText";

const plan = {
  translations: { en: { Parkett: "Stalls", Scen: "Stage" }, "en-US": { Parkett: "Orchestra" } },
};

test.each([
  ["en-US", "Parkett", "Orchestra"],
  ["en-US", "Scen", "Stage"],
  ["en-GB", "Parkett", "Stalls"],
  ["de", "Parkett", "Parkett"],
  ["en", "constructor", "constructor"],
])("in %s, %s reads %s", (language, text, expected) => {
  expect(planText(plan, language, text)).toBe(expected);
});
