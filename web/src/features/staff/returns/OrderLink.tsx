import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";

export function OrderLink({ id, number }: { id: string; number: string | undefined }) {
  const { t } = useTranslation("staff-returns");
  return (
    <Link to="/staff/orders/$orderId" params={{ orderId: id }}>
      {number ? t("order", { number }) : t("unnumbered")}
    </Link>
  );
}
