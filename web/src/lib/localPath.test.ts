import { expect, test } from "vitest";
import { localPath } from "./localPath";

test.each(["/", "/checkout/delivery", "/account/your-details?screen=paymentCards"])("%s is kept", (path) => {
  expect(localPath(path)).toBe(path);
});

test.each([
  "https://other.example/",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "//",
  "javascript:void 0",
  "account",
  undefined,
])("%j is dropped", (next) => {
  expect(localPath(next)).toBeUndefined();
});
