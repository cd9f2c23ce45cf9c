import { expect, test } from "vitest";
import type { Way } from "@/api/payment";
import { corrected } from "./choice";

const card: Way = { method: "card", charge: 300_00, currency: "SEK", canSave: true };
const mobilePay: Way = { method: "mobilepay", charge: 204_00, currency: "DKK", canSave: false };

test("the first way is suggested, without consent to save", () => {
  expect(corrected([card, mobilePay], undefined)).toEqual({
    method: "card",
    charge: 300_00,
    saveCard: false,
  });
});

test("a choice that is offered is left alone", () => {
  expect(corrected([card, mobilePay], { method: "mobilepay", charge: 204_00 })).toBeUndefined();
  expect(corrected([card], { method: "card", charge: 300_00, saveCard: true })).toBeUndefined();
});

test("a choice follows a new total, and gives up a card that is gone", () => {
  expect(corrected([card, mobilePay], { method: "mobilepay", charge: 1 })?.charge).toBe(204_00);
  expect(corrected([card], { method: "card", cardId: "gone", charge: 300_00 })).toEqual({
    method: "card",
    charge: 300_00,
    saveCard: false,
  });
});
