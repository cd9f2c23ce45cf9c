import { expect, test } from "vitest";
import { bandColour } from "./bandColours";
import { contrast, luminance } from "./colour";

test("contrast agrees with WCAG's own figures", () => {
  expect(contrast("#000000", "#fff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});

test.each([1, 2, 3, 4, 5, 6, 7, 12, 40])("%d bands stand out, in order, and none is red", (count) => {
  let darker = 0;
  for (let band = 0; band < count; band++) {
    const { fill, outline, lettering } = bandColour(band, count);
    for (const floor of ["#fffdf8", "#faf6ee", "#f1ebde"]) {
      expect(contrast(outline, floor)).toBeGreaterThanOrEqual(3);
    }
    expect(contrast(lettering, fill)).toBeGreaterThan(4.3);
    expect(luminance(fill)).toBeGreaterThan(darker);
    darker = luminance(fill);
    const [red, green] = [fill.slice(1, 3), fill.slice(3, 5)].map((hex) => Number.parseInt(hex, 16));
    expect(red / green).toBeLessThan(1.3);
  }
});
