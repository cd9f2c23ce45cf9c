import { expect, test } from "vitest";
import { createFormats, formatCountdown } from "./formats";
import { compareLabels } from "./labels";

const plain = (text) => text.replace(/\s/g, " ");
const [sv, en] = ["sv", "en"].map((language) => createFormats(language, "SEK", "Europe/Oslo"));

test("money is kr in Swedish and SEK in English, with öre only where there are any", () => {
  expect([123_000, 2802].map(sv.money).map(plain)).toEqual(["1 230 kr", "28,02 kr"]);
  expect([123_000, 2850].map(en.money).map(plain)).toEqual(["SEK 1,230", "SEK 28.50"]);
});

test("times are the venue's on both sides of the change to summer time", () => {
  expect(["2027-03-27T18:30:00Z", "2027-03-28T17:30:00Z"].map(en.time)).toEqual(["19:30", "19:30"]);
  expect(sv.dateParts("2027-03-27T23:30:00Z")).toEqual({ weekday: "sön", day: "28", month: "mars" });
});

test("a countdown has minutes and two digits of seconds", () => {
  expect([900, 61, 0].map(formatCountdown)).toEqual(["15:00", "1:01", "0:00"]);
});

test("seats and rows are listed in natural order", () => {
  expect(["11", "9", "10"].sort(compareLabels)).toEqual(["9", "10", "11"]);
  expect(["AA", "Z", "B"].sort(compareLabels)).toEqual(["B", "Z", "AA"]);
});

test("dates have Haitian Creole names, on the venue's day", () => {
  const ht = createFormats("ht", "SEK", "Europe/Oslo");
  expect(ht.longDate("2027-03-27T23:30:00Z")).toBe("dimanch 28 mas 2027");
  expect(ht.time("2027-03-27T18:30:00Z")).toBe("19:30");
  expect(ht.dateRange("2027-03-27T18:30:00Z", "2027-03-28T17:30:00Z")).toBe("27–28 mas 2027");
  expect(ht.dateRange("2026-12-30T18:30:00Z", "2027-01-02T18:30:00Z")).toBe("30 desanm 2026 – 2 janvye 2027");
});
