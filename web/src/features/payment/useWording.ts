import { useTranslation } from "react-i18next";
import type { CardDetails } from "@/api/payment";
import { useVenue } from "@/api/venue";
import { createFormats } from "@/lib/formats";

const BRANDS: Record<string, string> = {
  amex: "American Express",
  diners: "Diners Club",
  discover: "Discover",
  jcb: "JCB",
  mastercard: "Mastercard",
  unionpay: "UnionPay",
  visa: "Visa",
};

/** How cards, and amounts in any currency, are written. */
export function useWording() {
  const { t, i18n } = useTranslation("payment");
  const { timeZone } = useVenue();
  return {
    charge: (amount: number, currency: string) =>
      createFormats(i18n.language, currency, timeZone).money(amount),
    cardName: (card: Pick<CardDetails, "brand" | "last4">) =>
      `${BRANDS[card.brand] ?? t("methods.card")} •••• ${card.last4}`,
    expiry: (card: CardDetails) => `${String(card.expiryMonth).padStart(2, "0")}/${card.expiryYear}`,
  };
}
