import { useTranslation } from "react-i18next";

interface Discounted {
  discount?: number;
  /** A basket's code, and an order's. */
  promo?: { code: string };
  promoCode?: string;
}

export function DiscountName({ bill }: { bill: Discounted }) {
  const { t } = useTranslation();
  const code = bill.promo?.code ?? bill.promoCode;
  return <dt>{code ? t("promo.discount", { code }) : t("basket.discount")}</dt>;
}
