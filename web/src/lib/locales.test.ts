import { expect, test } from "vitest";
import { LANGUAGES } from "./language";

const files = import.meta.glob("/src/locales/*/*.json", { eager: true, import: "default" });

/** Every key of a language, with the placeholders in its text. */
function shapeOf(language, staff = false) {
  const shape = {};
  const walk = (key, value) => {
    if (typeof value === "string")
      shape[key] = value === "" ? "empty" : (value.match(/\{\{\w+/g) ?? []).sort();
    else for (const [name, child] of Object.entries(value)) walk(`${key}.${name}`, child);
  };
  for (const [path, texts] of Object.entries(files)) {
    if (path.includes(`/${language}/`) && path.includes("/staff") === staff)
      walk(path.split("/").at(-1), texts);
  }
  return shape;
}

test.each(LANGUAGES)("%s has every key and placeholder", (language) => {
  expect(shapeOf(language)).toEqual(shapeOf("en"));
  expect(Object.values(shapeOf(language))).not.toContain("empty");
});

test("the staff's screens have every key and placeholder in Swedish as in English", () => {
  expect(shapeOf("sv", true)).toEqual(shapeOf("en", true));
  expect(Object.values(shapeOf("sv", true))).not.toContain("empty");
});
