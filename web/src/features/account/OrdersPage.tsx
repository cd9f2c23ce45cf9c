import { useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { YourOrders } from "@/features/orders/YourOrders";

export function OrdersPage() {
  const { t } = useTranslation("account");
  const { site } = useParams({ from: "/account/your-orders/{-$site}" });
  return (
    <>
      <h1>{t("orders.title")}</h1>
      <YourOrders site={site} />
    </>
  );
}
