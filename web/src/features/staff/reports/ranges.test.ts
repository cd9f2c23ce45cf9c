import { expect, test } from "vitest";
import { rangesAround } from "./ranges";

test("ranges reach back over a new year and a leap day", () => {
  expect(rangesAround("2027-01-01")).toMatchObject({
    yesterday: { from: "2026-12-31", to: "2026-12-31" },
    days30: { from: "2026-12-03", to: "2027-01-01" },
    lastMonth: { from: "2026-12-01", to: "2026-12-31" },
  });
  expect(rangesAround("2028-03-31").lastMonth).toEqual({ from: "2028-02-01", to: "2028-02-29" });
});
